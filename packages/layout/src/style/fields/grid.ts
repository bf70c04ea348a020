import { type Component, keywordOf, type Value } from "../../css/components.js";
import type { GridLine, TrackBreadth, TrackList, TrackRepeat, TrackSize } from "../values.js";
import { toLength, toNumber, toScalar, toText } from "./basic.js";

function toBreadth(component: Component): TrackBreadth {
  return component.kind === "number" && component.unit === "fr"
    ? { fr: component.value }
    : (toScalar(component) as TrackBreadth);
}

export function toTrackSize(component: Component): TrackSize {
  if (component.kind === "function") {
    const [first, , second] = component.args;
    if (component.name === "minmax") return { min: toBreadth(first), max: toBreadth(second), fitContent: null };
    return { min: "auto", max: "max-content", fitContent: toLength(first) };
  }
  const max = toBreadth(component);
  return { min: typeof max === "object" && "fr" in max ? "auto" : max, max, fitContent: null };
}

const MAX_REPEATED_NAMES = 1000;

/** `auto-fill` counts as once. */
function toLineNames(value: Value): string[][] {
  return value.flatMap((each) => {
    if (each.kind !== "function") return each.kind === "block" ? [each.args.map(toText)] : [];
    const names = toLineNames(each.args);
    return Array.from(
      { length: Math.min(toNumber(each.args[0], 1) * names.length, MAX_REPEATED_NAMES) },
      (_, at) => names[at % names.length],
    );
  });
}

export function toTrackList(value: Value): TrackList {
  if (keywordOf(value[0]) === "subgrid") return { tracks: [], lineNames: toLineNames(value), subgrid: true };
  const tracks: (TrackSize | TrackRepeat)[] = [];
  const lineNames: string[][] = [[]];
  for (const component of value) {
    if (component.kind === "block") {
      lineNames[tracks.length] = component.args.map(toText);
      continue;
    }
    if (component.kind === "function" && component.name === "repeat") {
      const count = toScalar(component.args[0]) as TrackRepeat["count"];
      tracks.push({ count, list: toTrackList(component.args.slice(2)) });
    } else {
      tracks.push(toTrackSize(component));
    }
    lineNames.push([]);
  }
  return { tracks, lineNames, subgrid: false };
}

export function toGridLine(value: Value): GridLine {
  const span = keywordOf(value[0]) === "span";
  const name = value.find((each) => each.kind === "ident" && each.name !== "span" && each.name !== "auto");
  return {
    span,
    index: toNumber(value.find((each) => each.kind === "number")),
    name: name === undefined ? null : toText(name),
  };
}
