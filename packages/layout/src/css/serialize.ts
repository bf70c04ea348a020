// https://drafts.csswg.org/cssom/#serializing-css-values
import { type AbsoluteColor, toByte } from "./color-spaces.js";
import { type Component, isDelim, LARGEST_NUMBER, type Value } from "./components.js";
import { isQuantity } from "./math.js";
import type { MathNode, Quantity } from "./math-tree.js";

const CLOSERS: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}" };

/** Six significant digits with ties going to the even one, as Chromium writes numbers. */
export function serializeNumber(value: number): string {
  // No more is read, and what is written must read back the same.
  if (Math.abs(value) > LARGEST_NUMBER) return serializeNumber(Math.sign(value) * LARGEST_NUMBER);
  const longer = value.toPrecision(7);
  const roundsDown =
    /[02468]5$/.test(longer) && Number(longer) === value && Number.isInteger(value * 1024) && !Number.isInteger(value);
  const rounded = Number(roundsDown ? longer.slice(0, -1) : value.toPrecision(6));
  const size = Math.abs(rounded);
  if (size === 0 || (size >= 1e-6 && size < 1e6)) return String(rounded);
  return rounded.toExponential().replace(/e([+-])(\d)$/, "e$10$2");
}

function escapeCharacter(character: string): string {
  if (character === "\0") return "\ufffd";
  const isHex = character < " " || character === "\x7f" || (character >= "0" && character <= "9");
  return isHex ? `\\${character.charCodeAt(0).toString(16)} ` : `\\${character}`;
}

/** https://drafts.csswg.org/cssom/#serialize-an-identifier */
export function serializeIdentifier(name: string): string {
  return name.replace(/^-$|(?<=^-?)\d|[^\w\x80-\uffff-]/g, escapeCharacter);
}

/** https://drafts.csswg.org/cssom/#serialize-a-string */
export function serializeString(text: string): string {
  return `"${text.replace(/["\\]|[^ -~\x80-\uffff]/g, escapeCharacter)}"`;
}

export function serializeValue(value: Value): string {
  let text = "";
  for (const component of value) {
    if (text !== "" && !isDelim(component, ",") && !isDelim(component, ":")) text += " ";
    text += serializeComponent(component);
  }
  return text;
}

function serializeComponent(component: Component): string {
  switch (component.kind) {
    case "ident":
      return serializeIdentifier(component.text);
    case "number":
      return component.unit === "" && component.isInteger && Math.abs(component.value) < 2 ** 31
        ? String(component.value)
        : serializeNumber(component.value) + component.unit;
    case "string":
      return serializeString(component.text);
    case "url":
      return `url(${serializeString(component.text)})`;
    case "hash":
      return `#${component.text}`;
    case "delim":
      return component.text;
    case "function":
      return `${functionName(component.name)}(${serializeValue(component.args)})`;
    case "block":
      return component.name + serializeValue(component.args) + CLOSERS[component.name];
    case "group":
      return serializeValue(component.args);
    case "math": {
      const text = serializeMath(component.tree);
      return /^(?!calc)[a-z2]+\(/.test(text) ? text : `calc(${text.replace(/^\((.*)\)$/, "$1")})`;
    }
    case "color": {
      const { source, color } = component;
      const isAsWritten =
        source.kind === "ident" || (source.kind === "function" && keepsItsForm(source.name, source.args));
      return color === null || isAsWritten ? serializeComponent(source) : serializeColor(color);
    }
  }
}

function keepsItsForm(name: string, [first]: Value): boolean {
  return name === "color-mix" || name === "light-dark" || (first.kind === "ident" && first.name === "from");
}

function functionName(name: string): string {
  return name.replace(/(?<=^(?:translate|scale|rotate|skew))[xyz]$/, (axis) => axis.toUpperCase());
}

function serializeQuantity({ value, unit }: Quantity): string {
  if (Number.isFinite(value)) return serializeNumber(value) + unit;
  const constant = Number.isNaN(value) ? "NaN" : value > 0 ? "infinity" : "-infinity";
  return unit === "" ? constant : `${constant} * 1${unit}`;
}

/** An infinite length is written as a product, which must stay together under a division. */
function serializeDivisor(node: MathNode): string {
  const text = serializeMath(node);
  return isQuantity(node) && text.includes("*") ? `(${text})` : text;
}

/** https://drafts.csswg.org/css-values-4/#serialize-a-calculation-tree */
function serializeMath(node: MathNode): string {
  if (isQuantity(node)) return serializeQuantity(node);
  const { name, operands } = node;
  if (name === "invert") return `(1 / ${serializeDivisor(operands[0])})`;
  if (name !== "+" && name !== "*") {
    const opening = name.startsWith("round-") ? `round(${name.slice("round-".length)}, ` : `${name}(`;
    return `${opening}${operands.map((operand) => serializeMath(operand).replace(/^\((.*)\)$/, "$1")).join(", ")})`;
  }
  const rest = operands.slice(1).map((operand) => {
    if (isQuantity(operand)) {
      const subtracts = name === "+" && operand.value < 0;
      return subtracts
        ? ` - ${serializeQuantity({ ...operand, value: -operand.value })}`
        : ` ${name} ${serializeQuantity(operand)}`;
    }
    return operand.name === "invert"
      ? ` / ${serializeDivisor(operand.operands[0])}`
      : ` ${name} ${serializeMath(operand)}`;
  });
  return `(${serializeMath(operands[0])}${rest.join("")})`;
}

/** https://drafts.csswg.org/css-color-4/#serializing-color-values */
export function serializeColor({ space, channels, alpha }: AbsoluteColor): string {
  if (space === "rgb") {
    const rgb = channels.map(toByte).join(", ");
    const byte = toByte(alpha * 255);
    if (byte === 255) return `rgb(${rgb})`;
    const short = Math.round(byte / 2.55) / 100;
    return `rgba(${rgb}, ${toByte(short * 255) === byte ? short : Math.round(byte / 0.255) / 1000})`;
  }
  const number = (value: number): string => (Number.isNaN(value) ? "none" : serializeNumber(value));
  const body = channels.map(number).join(" ") + (alpha === 1 ? "" : ` / ${number(alpha)}`);
  return /^(?:ok)?l(?:ab|ch)$/.test(space) ? `${space}(${body})` : `color(${space} ${body})`;
}

export function pixels(value: number): string {
  return `${serializeNumber(value)}px`;
}
