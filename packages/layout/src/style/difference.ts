import type { Value } from "../css/components.js";
import { initialValue, longhand } from "../css/properties.js";
import type { ComputedStyle, VariableScope } from "./computed-style.js";
import { TRANSPARENT } from "./values.js";

/** How much of a layout a change of style undoes. Each level includes those below it. */
export enum StyleDamage {
  None = 0,
  Paint = 1,
  Layout = 2,
  Boxes = 3,
}

const DAMAGE = { paint: StyleDamage.Paint, layout: StyleDamage.Layout, boxes: StyleDamage.Boxes } as const;

/** Any value of these but `none` makes a containing block for positioned boxes. */
const CONTAINS_WHEN_SET = /^(?:transform|translate|rotate|scale|perspective|filter|backdrop-filter)$/;

/** Deep equality of plain data. */
export function isSameData(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  if (Array.isArray(a)) {
    if (!Array.isArray(b) || a.length !== b.length) return false;
    for (let index = 0; index < a.length; index++) if (!isSameData(a[index], b[index])) return false;
    return true;
  }
  for (const key in a) if (!isSameData(a[key as keyof object], b[key as keyof object])) return false;
  return true;
}

function damageOfValue(name: string, a: Value | undefined, b: Value | undefined): StyleDamage {
  if (isSameData(a, b)) return StyleDamage.None;
  const property = longhand(name);
  const before = a ?? initialValue(property);
  const after = b ?? initialValue(property);
  if (isSameData(before, after)) return StyleDamage.Paint;
  const togglesContainment = CONTAINS_WHEN_SET.test(name) && (before[0].kind === "ident" || after[0].kind === "ident");
  return togglesContainment || name === "will-change" ? StyleDamage.Layout : DAMAGE[property.affects];
}

function damageOfValues(a: ReadonlyMap<string, Value>, b: ReadonlyMap<string, Value>): StyleDamage {
  if (a === b) return StyleDamage.None;
  let damage = StyleDamage.None;
  a.forEach((value, name) => {
    damage = Math.max(damage, damageOfValue(name, value, b.get(name)));
  });
  b.forEach((value, name) => {
    if (!a.has(name)) damage = Math.max(damage, damageOfValue(name, undefined, value));
  });
  return damage;
}

export function isSameMap<T>(a: ReadonlyMap<string, T>, b: ReadonlyMap<string, T>): boolean {
  return a === b || (a.size === b.size && [...a].every(([name, value]) => b.get(name) === value));
}

function isSameScope(a: VariableScope | null, b: VariableScope | null): boolean {
  return a === b || (a !== null && b !== null && isSameMap(a.own, b.own) && isSameScope(a.outer, b.outer));
}

/** An inline with no background has no box of its own, and is measured by its children. */
export function hasBackground({ backgroundColor, backgroundImage }: ComputedStyle): boolean {
  return backgroundColor !== TRANSPARENT || backgroundImage[0] !== null;
}

/** `None` means that either style can stand for the other. */
export function compareStyles(a: ComputedStyle, b: ComputedStyle): StyleDamage {
  if (a === b) return StyleDamage.None;
  if (a.display !== b.display || a.float !== b.float || a.blockifiesChildren !== b.blockifiesChildren)
    return StyleDamage.Boxes;
  if (a.webFonts !== b.webFonts) return StyleDamage.Boxes;
  const damage = Math.max(
    damageOfValues(a.values, b.values),
    damageOfValues(a.inheritance.values, b.inheritance.values),
  );
  const isSameForLayout =
    (b.appearance === "none" ||
      (a.hasAuthorBackground === b.hasAuthorBackground && a.hasAuthorBorder === b.hasAuthorBorder)) &&
    (b.display !== "inline" || hasBackground(a) === hasBackground(b)) &&
    a.marginTopIsQuirky === b.marginTopIsQuirky &&
    a.marginBottomIsQuirky === b.marginBottomIsQuirky &&
    (a.visibility === "collapse") === (b.visibility === "collapse");
  if (!isSameForLayout) return Math.max(damage, StyleDamage.Layout);
  if (damage !== StyleDamage.None) return damage;
  const isSameForDescendants =
    isSameScope(a.inheritance.variables, b.inheritance.variables) &&
    isSameMap(a.localVariables, b.localVariables) &&
    isSameData(a.fontSizeOrigin, b.fontSizeOrigin);
  return isSameForDescendants ? StyleDamage.None : StyleDamage.Paint;
}
