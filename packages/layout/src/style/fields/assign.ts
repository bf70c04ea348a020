import type { Value } from "../../css/components.js";
import { type Longhand, longhands } from "../../css/properties.js";
import { type ComputedStyle, StyleFields } from "../computed-style.js";
import type { Color } from "../values.js";
import { toScalar } from "./basic.js";
import { CONVERTERS } from "./converters.js";

type FieldName = keyof StyleFields;
type AnyFields = Record<FieldName, unknown>;

interface Field {
  readonly name: FieldName;
  readonly convert: (value: Value, current: Color) => unknown;
}

const scalar = (value: Value): unknown => toScalar(value[0]);

let initial: ComputedStyle | undefined;
let inheritedFields: FieldName[] | undefined;
const fields = new Map<Longhand, Field | null>();

export function initialStyle(): ComputedStyle {
  initial ??= new StyleFields();
  return initial;
}

/** Null for a property that neither layout nor painting reads. */
function fieldOf(property: Longhand): Field | null {
  let field = fields.get(property);
  if (field === undefined) {
    const name = property.name
      .replace(/^-/, "")
      .replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()) as FieldName;
    field = name in initialStyle() ? { name, convert: CONVERTERS[name] ?? scalar } : null;
    fields.set(property, field);
  }
  return field;
}

export function assignField(style: StyleFields, property: Longhand, computed: Value): void {
  const field = fieldOf(property);
  if (field !== null) (style as AnyFields)[field.name] = field.convert(computed, style.color);
}

/** A style with the parent's inherited values, and the initial value of the rest. */
export function inheritFrom(parent: ComputedStyle): StyleFields {
  inheritedFields ??= [...longhands().values()].flatMap((each) =>
    each.isInherited ? (fieldOf(each)?.name ?? []) : [],
  );
  const style = new StyleFields();
  for (const name of inheritedFields) (style as AnyFields)[name] = parent[name];
  style.fontSizeOrigin = parent.fontSizeOrigin;
  style.webFonts = parent.webFonts;
  style.inheritance = parent.inheritance;
  useCurrentColor(style);
  return style;
}

/** Sets the colours whose initial value is `currentcolor`. */
export function useCurrentColor(style: StyleFields): void {
  const { color } = style;
  style.borderTopColor = style.borderRightColor = style.borderBottomColor = style.borderLeftColor = color;
  style.outlineColor = style.textDecorationColor = color;
}
