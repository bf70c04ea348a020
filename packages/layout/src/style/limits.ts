import { type Node, noteLimit } from "@stillpage/html-parser";

export function noteTooComplex(node: Node): void {
  noteLimit(
    node,
    "css_complexity",
    "A style rule or value is nested too deep, or has too long a selector; it is ignored",
  );
}

export function noteVariableSize(node: Node): void {
  noteLimit(
    node,
    "variable_size",
    "Custom properties expand to too long a value, or form too long a chain; the value is invalid",
  );
}

export function noteMatchingCut(node: Node): void {
  noteLimit(
    node,
    "selector_work",
    "Too many selectors had to be tried on too many elements; later elements lack some rules, so hidden text may show",
  );
}
