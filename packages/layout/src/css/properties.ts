import { asciiLowercase } from "@stillpage/html-parser";
import { parseComponents, type Value } from "./components.js";
import { matchSyntax } from "./grammar.js";
import { inheritedLonghands, type LonghandGroups, resetLonghands } from "./longhands.js";
import { refineValue } from "./refinements.js";

export interface Longhand {
  readonly name: string;
  readonly syntax: string;
  readonly initial: string;
  readonly isInherited: boolean;
  readonly affects: keyof LonghandGroups;
  /** For a logical property: the physical one's name, with `*` for what `logicalPart` maps to. */
  readonly physicalPattern: string | null;
  readonly logicalPart: string;
}

export const LOGICAL_SIDES = ["block-start", "block-end", "inline-start", "inline-end"];
const AXES = ["inline", "block"];

/** The logical names, the physical names, what `*` stands for in the first, and a sample of it in the second. */
const LOGICAL_GROUPS: readonly (readonly [string, string, readonly string[], string])[] = [
  ...[
    "margin-*",
    "padding-*",
    "scroll-margin-*",
    "scroll-padding-*",
    "border-*-width",
    "border-*-style",
    "border-*-color",
  ].map((pattern) => [pattern, pattern, LOGICAL_SIDES, "top"] as const),
  ["inset-*", "*", LOGICAL_SIDES, "top"],
  ["*-size", "*", AXES, "width"],
  ["min-*-size", "min-*", AXES, "width"],
  ["max-*-size", "max-*", AXES, "width"],
  ["contain-intrinsic-*-size", "contain-intrinsic-*", AXES, "width"],
  ["overflow-*", "overflow-*", AXES, "x"],
  ["border-*-radius", "border-*-radius", ["start-start", "start-end", "end-start", "end-end"], "top-left"],
];

const PREFIXED = `align-content align-items align-self animation animation-delay animation-direction animation-duration
  animation-fill-mode animation-iteration-count animation-name animation-play-state animation-timing-function appearance
  backface-visibility background-clip background-origin background-size border-radius border-top-left-radius
  border-top-right-radius border-bottom-left-radius border-bottom-right-radius box-decoration-break box-shadow box-sizing
  clip-path column-count column-gap column-rule column-span column-width columns filter flex flex-basis flex-direction
  flex-flow flex-grow flex-shrink flex-wrap font-feature-settings justify-content mask mask-clip mask-image mask-origin
  mask-position mask-repeat mask-size opacity order perspective perspective-origin print-color-adjust text-size-adjust
  text-orientation transform transform-origin transform-style transition transition-delay transition-duration transition-property
  transition-timing-function user-select writing-mode`;

function buildAliases(): Map<string, string> {
  const names = new Map(PREFIXED.split(/\s+/).map((name) => [`-webkit-${name}`, name]));
  for (const gap of ["gap", "row-gap", "column-gap"]) names.set(`grid-${gap}`, gap);
  for (const place of ["before", "after", "inside"]) {
    names.set(`page-break-${place}`, `break-${place}`).set(`-webkit-column-break-${place}`, `break-${place}`);
  }
  for (const [index, side] of ["before", "after", "start", "end"].entries()) {
    for (const box of ["margin", "padding"]) names.set(`-webkit-${box}-${side}`, `${box}-${LOGICAL_SIDES[index]}`);
  }
  return names.set("word-wrap", "overflow-wrap");
}

function buildLonghands(): Map<string, Longhand> {
  const table = new Map<string, Longhand>();
  for (const isInherited of [false, true]) {
    const groups = isInherited ? inheritedLonghands() : resetLonghands();
    for (const affects of ["boxes", "layout", "paint"] as const) {
      for (const name in groups[affects]) {
        const row = groups[affects][name];
        table.set(name, {
          name,
          syntax: row[0],
          initial: row[1],
          isInherited,
          affects,
          physicalPattern: null,
          logicalPart: "",
        });
      }
    }
  }
  for (const [pattern, physicalPattern, parts, sample] of LOGICAL_GROUPS) {
    const physical = table.get(physicalPattern.replace("*", sample)) as Longhand;
    for (const logicalPart of parts) {
      const name = pattern.replace("*", logicalPart);
      table.set(name, { ...physical, name, physicalPattern, logicalPart });
    }
  }
  return table;
}

// Built on first use, so that importing the package costs little.
let longhandTable: Map<string, Longhand> | undefined;
let aliasTable: Map<string, string> | undefined;
const initialValues = new Map<Longhand, Value>();

export function longhands(): ReadonlyMap<string, Longhand> {
  longhandTable ??= buildLonghands();
  return longhandTable;
}

export function aliases(): ReadonlyMap<string, string> {
  aliasTable ??= buildAliases();
  return aliasTable;
}

/** For a name that is known to be a longhand's. */
export function longhand(name: string): Longhand {
  return longhands().get(name) as Longhand;
}

export function isCustomProperty(name: string): boolean {
  return name.length > 2 && name.startsWith("--");
}

/** In lower case, unless it is a custom property's, and with a legacy name replaced by the standard one. */
export function canonicalName(name: string): string {
  if (isCustomProperty(name)) return name;
  const lower = asciiLowercase(name);
  return longhands().has(lower) ? lower : (aliases().get(lower) ?? lower);
}

export function parseLonghand(property: Longhand, value: Value): Value | null {
  const matched = matchSyntax(property.syntax, value);
  return matched === null ? null : refineValue(property.name, matched);
}

export function initialValue(property: Longhand): Value {
  let value = initialValues.get(property);
  if (value === undefined) {
    value = parseLonghand(property, parseComponents(property.initial) ?? []) as Value;
    initialValues.set(property, value);
  }
  return value;
}

const OPPOSITE: Readonly<Record<string, string>> = { top: "bottom", bottom: "top", left: "right", right: "left" };

/** https://drafts.csswg.org/css-writing-modes-4/#logical-to-physical */
function physicalSide(logical: string, writingMode: string, direction: string): string {
  const isHorizontal = writingMode === "horizontal-tb";
  let start = isHorizontal ? "top" : writingMode.endsWith("rl") ? "right" : "left";
  if (logical.startsWith("inline")) {
    start = isHorizontal ? "left" : writingMode === "sideways-lr" ? "bottom" : "top";
    if (direction === "rtl") start = OPPOSITE[start];
  }
  return logical.endsWith("start") ? start : OPPOSITE[start];
}

export function physicalLonghand(property: Longhand, writingMode: string, direction: string): Longhand {
  const { physicalPattern, logicalPart } = property;
  if (physicalPattern === null) return property;
  let part: string;
  if (AXES.includes(logicalPart)) {
    const isHorizontal = (logicalPart === "inline") === (writingMode === "horizontal-tb");
    part = physicalPattern === "overflow-*" ? (isHorizontal ? "x" : "y") : isHorizontal ? "width" : "height";
  } else if (LOGICAL_SIDES.includes(logicalPart)) {
    part = physicalSide(logicalPart, writingMode, direction);
  } else {
    const sides = logicalPart
      .split("-")
      .map((edge, index) => physicalSide(`${AXES[1 - index]}-${edge}`, writingMode, direction));
    part = (writingMode === "horizontal-tb" ? sides : sides.reverse()).join("-");
  }
  return longhand(physicalPattern.replace("*", part));
}
