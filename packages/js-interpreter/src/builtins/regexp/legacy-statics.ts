import { accessor, type Member, type NativeCall, toStringValue } from "../../runtime/index.js";
import { sliceText } from "../string/text.js";
import { regExpState } from "./state.js";

const NUMBERED_GROUPS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

type SelectSpan = (spans: Int32Array, groupCount: number, length: number) => [start: number, end: number];

/** Runs the last match again, which spares every match the cost of keeping its groups. */
function lastMatchPart(select: SelectSpan): string {
  const { matcher, lastProgram, lastSubject, lastStart } = regExpState();
  if (lastProgram === null) return "";
  matcher.match(lastProgram, lastSubject, lastStart, true);
  const [start, end] = select(matcher.captures, lastProgram.groupCount, lastSubject.length);
  return start < 0 ? "" : sliceText(lastSubject, start, end);
}

function groupSpan(spans: Int32Array, groupCount: number, group: number): [number, number] {
  return group > 0 && group < groupCount ? [spans[group * 2], spans[group * 2 + 1]] : [-1, -1];
}

/** Assignments to these are ignored, as in Chromium. */
function readOnly(names: string[], select: SelectSpan): Member[] {
  return names.map((name) =>
    accessor(
      name,
      () => lastMatchPart(select),
      () => undefined,
    ),
  );
}

/** https://github.com/tc39/proposal-regexp-legacy-features */
export function legacyStatics(): Member[] {
  const getInput: NativeCall = () => regExpState().assignedInput ?? regExpState().lastSubject;
  const setInput: NativeCall = (_, args) => {
    regExpState().assignedInput = toStringValue(args[0]);
    return undefined;
  };
  return [
    accessor("input", getInput, setInput),
    accessor("$_", getInput, setInput),
    ...readOnly(["lastMatch", "$&"], (spans) => [spans[0], spans[1]]),
    ...readOnly(["lastParen", "$+"], (spans, count) => groupSpan(spans, count, count - 1)),
    ...readOnly(["leftContext", "$`"], (spans) => [0, spans[0]]),
    ...readOnly(["rightContext", "$'"], (spans, _, length) => [spans[1], length]),
    ...NUMBERED_GROUPS.flatMap((group) => readOnly([`$${group}`], (spans, count) => groupSpan(spans, count, group))),
  ];
}
