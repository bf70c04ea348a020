import { absolutize } from "../css/absolutize.js";
import { quantity, type Value } from "../css/components.js";
import { initialValue, type Longhand } from "../css/properties.js";
import type { LengthContext } from "../css/units.js";
import { computeValue } from "./cascade/compute-value.js";
import type { ComputedStyle } from "./computed-style.js";

/** A physical longhand's computed value, as the cascade gave it. */
export function storedValue(property: Longhand, style: ComputedStyle): Value {
  if (property.name === "font-size") return [quantity(style.fontSize, "px")];
  const stored = (property.isInherited ? style.inheritance.values : style.values).get(property.name);
  if (stored !== undefined) return stored;
  // No initial value has a relative length.
  const absolute = absolutize(initialValue(property), {} as LengthContext, null);
  return computeValue(property.name, absolute, style, style);
}
