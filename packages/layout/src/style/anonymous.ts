import { type ComputedStyle, StyleFields } from "./computed-style.js";
import { inheritFrom } from "./fields/assign.js";
import type { Display } from "./values.js";

/** https://drafts.csswg.org/css-display-3/#anonymous */
export function anonymousStyle(parent: ComputedStyle, display: Display): ComputedStyle {
  const { inheritance } = parent;
  inheritance.anonymous ??= new Map();
  let style = inheritance.anonymous.get(display);
  if (style === undefined) {
    style = Object.assign(inheritFrom(parent), { display });
    inheritance.anonymous.set(display, style);
  }
  return style;
}

export function overrideStyle(style: ComputedStyle, overrides: Partial<ComputedStyle>): ComputedStyle {
  return Object.assign(new StyleFields(), style, overrides);
}
