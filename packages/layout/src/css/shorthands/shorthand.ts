// The kinds of shorthand that many properties share.
import { isKeyword, type Value } from "../components.js";
import { matchSyntax } from "../grammar.js";
import { initialValue, longhand, parseLonghand } from "../properties.js";
import { refineValue } from "../refinements.js";
import { serializeValue } from "../serialize.js";

export interface Shorthand {
  readonly longhands: readonly string[];
  /** One value for each longhand, or null if the value is invalid. */
  expand(value: Value): readonly Value[] | null;
  /** "" when the shorthand cannot express these values. */
  serialize(values: readonly Value[]): string;
}

export function initialOf(name: string): Value {
  return initialValue(longhand(name));
}

export function isInitial(name: string, value: Value): boolean {
  const text = serializeValue(value);
  return text === longhand(name).initial || text === "initial";
}

export function allValid(values: readonly (Value | null)[]): readonly Value[] | null {
  return values.every((value) => value !== null) ? values : null;
}

/** What each `<'name'>` of the syntax matched, and the groups "x" and "y" of a position. */
export function matchGroups(syntax: string, value: Value): Map<string, Value> | null {
  const matched = matchSyntax(syntax, value, (name) => longhand(name).syntax);
  if (matched === null) return null;
  const groups = new Map<string, Value>();
  for (const component of matched) {
    if (component.kind !== "group") continue;
    const { name, args } = component;
    const refined = name === "x" || name === "y" ? [component] : refineValue(name, args);
    if (refined === null) return null;
    groups.set(name, refined);
  }
  return groups;
}

export function anyOf(names: readonly string[]): string {
  return names.map((name) => `<'${name}'>`).join(" || ");
}

/** Leaves out the initial values. When all are initial, it gives one that is `none`, or else the first. */
export function serializeNonInitial(names: readonly string[], values: readonly Value[]): string {
  const given = values.filter((value, index) => !isInitial(names[index], value));
  return serializeValue(
    given.length === 0 ? (values.find((value) => isKeyword(value, "none")) ?? values[0]) : given.flat(),
  );
}

/** Longhands that may come in any order, or as `syntax` has them. */
export function anyOrder(longhands: readonly string[], syntax = anyOf(longhands)): Shorthand {
  return {
    longhands,
    expand(value) {
      const groups = matchGroups(syntax, value);
      return groups && longhands.map((name) => groups.get(name) ?? initialOf(name));
    },
    serialize: (values) => serializeNonInitial(longhands, values),
  };
}

export function expandSides<T>([top, right = top, bottom = top, left = right]: readonly T[]): T[] {
  return [top, right, bottom, left];
}

export function serializeSides([top, right, bottom, left]: readonly string[]): string {
  const count = left !== right ? 4 : bottom !== top ? 3 : right !== top ? 2 : 1;
  return [top, right, bottom, left].slice(0, count).join(" ");
}

/** https://drafts.csswg.org/css-box-4/#margin-shorthand */
export function sides(longhands: readonly string[]): Shorthand {
  return {
    longhands,
    expand(value) {
      const parsed = allValid(value.map((component) => parseLonghand(longhand(longhands[0]), [component])));
      return parsed === null || parsed.length === 0 || parsed.length > 4 ? null : expandSides(parsed);
    },
    serialize: (values) => serializeSides(values.map(serializeValue)),
  };
}

/** Two longhands, the second of which copies the first unless it is given. */
export function pair(first: string, second: string, fallback?: Value): Shorthand {
  return {
    longhands: [first, second],
    expand(value) {
      const groups = matchGroups(`<'${first}'> <'${second}'>?`, value);
      if (groups === null) return null;
      return allValid([
        groups.get(first) ?? null,
        groups.get(second) ?? parseLonghand(longhand(second), value) ?? fallback ?? null,
      ]);
    },
    serialize(values) {
      const [one, other] = values.map(serializeValue);
      return one === other ? one : `${one} ${other}`;
    },
  };
}
