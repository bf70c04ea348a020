import type { Binding } from "../idl/index.js";
import { elementBindings } from "./elements.js";
import { lengthBindings } from "./lengths.js";
import { measuringBindings } from "./measuring.js";
import { transformBindings } from "./transforms.js";

export function svgBindings(): Binding[] {
  return [...elementBindings(), ...lengthBindings(), ...transformBindings, ...measuringBindings];
}
