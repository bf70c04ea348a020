export interface OutlinedNode {
  readonly role: string;
  readonly name: string;
  readonly description: string;
  readonly value?: string | number;
  readonly ignored: boolean;
  readonly properties: Record<string, unknown>;
  readonly children: readonly OutlinedNode[];
}

const PROPERTIES = `autocomplete busy checked disabled editable expanded focusable focused hasPopup invalid keyshortcuts
  level live modal multiline multiselectable orientation pressed readonly required roledescription selected valuemax
  valuemin valuetext`.split(/\s+/);

/** Chromium keeps or drops these by rules of its own. */
const WRAPPERS = ["generic", "LabelText", "MenuListPopup", "rowgroup"];
const LEFT_OUT = ["InlineTextBox", "ListMarker"];
/** Chromium lists the parts that it draws these with. */
const OPAQUE = ["textbox", "searchbox", "spinbutton", "meter", "Date", "DateTime", "InputTime"];

function details({ name, description, value, properties }: OutlinedNode): string[] {
  const shown = (key: string): boolean =>
    properties[key] !== undefined &&
    (key === "expanded" || key === "checked" || ![false, "false", ""].includes(properties[key] as string));
  return [
    ...(name.trim() === "" ? [] : [JSON.stringify(name.trim())]),
    ...(description === "" ? [] : [`description=${JSON.stringify(description)}`]),
    ...(value === undefined || value === "" ? [] : [`value=${JSON.stringify(value)}`]),
    ...PROPERTIES.filter(shown).map((key) => (properties[key] === true ? key : `${key}=${properties[key]}`)),
  ];
}

function linesOf(node: OutlinedNode, parent: OutlinedNode): string[] {
  if (LEFT_OUT.includes(node.role)) return [];
  if (node.role === "StaticText") {
    const isNews = !node.ignored && node.name.trim() !== "" && !parent.name.includes(node.name.trim());
    return isNews ? [JSON.stringify(node.name.trim())] : [];
  }
  const isOpaque = OPAQUE.includes(node.role) || node.properties.editable === "plaintext";
  const isWrapper = node.ignored || (WRAPPERS.includes(node.role) && details(node).length === 0);
  const children = isOpaque ? [] : node.children.flatMap((child) => linesOf(child, isWrapper ? parent : node));
  return isWrapper ? children : [[node.role, ...details(node)].join(" "), ...children.map((line) => `  ${line}`)];
}

/** A line for each node that means something, in a form that Chromium's tree and ours can share. */
export function outline(root: OutlinedNode): string[] {
  return root.children.flatMap((child) => linesOf(child, { ...root, name: "" }));
}
