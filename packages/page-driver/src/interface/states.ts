import type { NodeStates } from "./tree.js";

function tristate(value: unknown): boolean | "mixed" | undefined {
  return value === undefined || value === "mixed" ? value : String(value) === "true";
}

/** From accessibility properties as the DevTools protocol names and spells them. */
export function statesOf(properties: Readonly<Record<string, unknown>>): NodeStates {
  const { checked, pressed, expanded, invalid, editable, focusable, level } = properties;
  return {
    checked: tristate(checked),
    pressed: tristate(pressed),
    disabled: properties.disabled === true,
    readonly: properties.readonly === true,
    required: properties.required === true,
    invalid: invalid !== undefined && String(invalid) !== "false",
    expanded: expanded === undefined ? undefined : expanded === true,
    selected: properties.selected === true,
    editable: editable !== undefined && focusable === true,
    level: typeof level === "number" ? level : undefined,
  };
}
