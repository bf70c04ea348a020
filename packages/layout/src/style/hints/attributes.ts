// https://html.spec.whatwg.org/multipage/rendering.html: the attributes that stand for declarations.
import { asciiLowercase, directionOf, type Element, Namespace, parseInteger } from "@stillpage/html-parser";
import { serializeString } from "../../css/serialize.js";
import { dimension, legacyColor, legacyFontSize, nonZeroDimension, pixels } from "./values.js";

/** Gives declarations as text. Nothing of an attribute's value gets into it unchecked. */
type Hint = (value: string, element: Element) => string;
type Hints = Readonly<Record<string, Hint>>;

function maps(parse: (value: string) => string | null, ...properties: string[]): Hint {
  return (value) => {
    const parsed = parse(value);
    return parsed === null ? "" : properties.map((property) => `${property}:${parsed};`).join("");
  };
}

function choice(options: Readonly<Record<string, string>>, otherwise = ""): Hint {
  return (value) => (Object.hasOwn(options, asciiLowercase(value)) ? options[asciiLowercase(value)] : otherwise);
}

/** A CSS value, if it cannot reach beyond its own declaration. */
function plainValue(value: string): string | null {
  const outside = value.replace(/"[^"\\\n\r\f]*"|'[^'\\\n\r\f]*'/g, "").replace(/\([^();!{}[\]"'\\*]*\)/g, "");
  return /[();!{}[\]"'\\*]/.test(outside) ? null : value;
}

const word = (value: string): string | null => (/^[a-z-]+$/i.test(value) ? value : null);
const textAlign = maps(word, "text-align");
const CENTERED = "text-align:-webkit-center;";
const blockAlign: Hint = (value, element) =>
  choice(
    { left: "text-align:-webkit-left;", right: "text-align:-webkit-right;", center: CENTERED, middle: CENTERED },
    textAlign(value, element),
  )(value, element);

const replacedAlign = choice({
  left: "float:left;vertical-align:top;",
  right: "float:right;vertical-align:top;",
  top: "vertical-align:top;",
  middle: "vertical-align:-webkit-baseline-middle;",
  center: "vertical-align:middle;",
  absmiddle: "vertical-align:middle;",
  absbottom: "vertical-align:bottom;",
  texttop: "vertical-align:text-top;",
});

function aspectRatio(width: string, element: Element): string {
  const sides = [dimension(width), dimension(element.attribute("height"))];
  return sides.every((side) => side?.endsWith("px"))
    ? `aspect-ratio:auto ${sides.join("/").replaceAll("px", "")};`
    : "";
}

const LIST_TYPES = new Map([
  ["1", "decimal"],
  ["a", "lower-alpha"],
  ["A", "upper-alpha"],
  ["i", "lower-roman"],
  ["I", "upper-roman"],
]);
const orderedType = (value: string): string | null => LIST_TYPES.get(value) ?? null;
const bulletType = (value: string): string | null => (/^(?:none|disc|circle|square)$/i.test(value) ? value : null);

/** An attribute without a valid number means one pixel. */
function tableBorder(table: Element): number {
  const attribute = table.attribute("border");
  const width = parseInteger(attribute);
  return attribute === null ? 0 : width === null || width < 0 ? 1 : Math.min(width, 2 ** 31);
}

const FRAMES = {
  void: "",
  above: "0",
  below: "2",
  hsides: "02",
  lhs: "3",
  rhs: "1",
  vsides: "13",
  box: "0123",
  border: "0123",
};
const frameStyles = (sides: string): string =>
  [..."0123"].map((side) => (sides.includes(side) ? "solid" : "hidden")).join(" ");

function buildHints(): Map<string, Hints> {
  const size: Hints = { width: maps(dimension, "width"), height: maps(dimension, "height") };
  const sizeWithRatio: Hints = {
    ...size,
    width: (value, element) => size.width(value, element) + aspectRatio(value, element),
  };
  const spacing: Hints = {
    hspace: maps(dimension, "margin-left", "margin-right"),
    vspace: maps(dimension, "margin-top", "margin-bottom"),
  };
  const embedded: Hints = { ...size, ...spacing, align: replacedAlign };
  const border: Hint = (value) => `border-width:${pixels(value) ?? 0};border-style:solid;`;
  const image: Hints = { ...embedded, ...sizeWithRatio, border };
  const backdrop: Hints = {
    bgcolor: maps(legacyColor, "background-color"),
    background: maps((url) => (url.trim() === "" ? null : `url(${serializeString(url.trim())})`), "background-image"),
  };
  const tablePart: Hints = {
    ...backdrop,
    align: blockAlign,
    valign: maps(word, "vertical-align"),
    height: size.height,
  };
  const cell: Hints = { ...tablePart, width: maps(nonZeroDimension, "width"), nowrap: () => "white-space:nowrap;" };
  const [across, down] = [maps(pixels, "margin-left", "margin-right"), maps(pixels, "margin-top", "margin-bottom")];
  const imageInput = Object.entries(image).map(([name, hint]): [string, Hint] => [
    name,
    (value, input) => (asciiLowercase(input.attribute("type") ?? "") === "image" ? hint(value, input) : ""),
  ]);
  const table: Hints = {
    ...tablePart,
    ...spacing,
    width: cell.width,
    align: choice({ left: "float:left;", right: "float:right;", center: "margin-inline:auto;" }),
    cellspacing: maps(pixels, "border-spacing"),
    bordercolor: maps(legacyColor, "border-color"),
    border: (_, element) => {
      const line =
        tableBorder(element) === 0 || element.hasAttribute("frame")
          ? ""
          : element.hasAttribute("bordercolor")
            ? "solid"
            : "outset";
      return `border-width:${tableBorder(element)}px;${line && `border-style:${line};`}`;
    },
    frame: choice(
      Object.fromEntries(
        Object.entries(FRAMES).map(([name, sides]) => [name, `border-width:thin;border-style:${frameStyles(sides)};`]),
      ),
    ),
    rules: (value, element) => {
      const isBare = tableBorder(element) === 0 && !element.hasAttribute("frame");
      return /^(?:none|groups|rows|cols|all)$/i.test(value)
        ? `border-collapse:collapse;${isBare ? "border-style:hidden;" : ""}`
        : "";
    },
  };
  const rule: Hints = {
    width: size.width,
    align: choice({ left: "margin-left:0;margin-right:auto;", right: "margin-left:auto;margin-right:0;" }),
    color: (value, element) =>
      `border-style:solid;${maps(legacyColor, "border-color", "background-color")(value, element)}`,
    noshade: (_, element) =>
      element.hasAttribute("color") ? "" : "border-style:solid;border-color:gray;background-color:gray;",
    size: (value) =>
      (parseInteger(value) ?? 0) <= 1 ? "border-bottom-width:0;" : `height:${(parseInteger(value) ?? 0) - 2}px;`,
  };
  const rows: [string, Hints][] = [
    [
      "body",
      {
        ...backdrop,
        text: maps(legacyColor, "color"),
        marginwidth: across,
        leftmargin: across,
        marginheight: down,
        topmargin: down,
      },
    ],
    ["div p", { align: blockAlign }],
    ["img", image],
    ["input", Object.fromEntries(imageInput)],
    ["object", { ...embedded, border }],
    ["embed", embedded],
    [
      "iframe",
      { ...size, align: replacedAlign, frameborder: (value) => (parseInteger(value) ? "" : "border-width:0;") },
    ],
    ["video", sizeWithRatio],
    ["marquee", { ...size, ...spacing, bgcolor: backdrop.bgcolor }],
    ["table", table],
    ["thead tbody tfoot tr", tablePart],
    ["td th", cell],
    ["col colgroup", { ...tablePart, width: size.width }],
    ["caption", { align: maps(word, "caption-side") }],
    ["hr", rule],
    [
      "font",
      {
        color: maps(legacyColor, "color"),
        face: maps(plainValue, "font-family"),
        size: maps(legacyFontSize, "font-size"),
      },
    ],
    ["br", { clear: maps((value) => (/^all$/i.test(value) ? "both" : word(value)), "clear") }],
    ["ol", { type: maps(orderedType, "list-style-type") }],
    ["ul", { type: maps(bulletType, "list-style-type") }],
    ["li", { type: maps((value) => orderedType(value) ?? bulletType(value), "list-style-type") }],
    ["pre", { wrap: () => "white-space:pre-wrap;" }],
    ["textarea", { wrap: choice({ off: "white-space:pre;overflow-wrap:normal;" }) }],
  ];
  return new Map(rows.flatMap(([tags, hints]) => tags.split(" ").map((tag) => [tag, hints])));
}

const EDITABLE = "overflow-wrap:break-word;-webkit-user-modify:read-write";

const GLOBAL_HINTS = new Map<string, Hint>([
  [
    "align",
    (value, element) =>
      element.htmlTag === "input" ? "" : textAlign(/^middle$/i.test(value) ? "center" : value, element),
  ],
  [
    "hidden",
    (value, element) =>
      /^until-found$/i.test(value)
        ? "content-visibility:hidden;"
        : element.htmlTag === "embed"
          ? "width:0;height:0;"
          : "display:none;",
  ],
  [
    "dir",
    (value, element) =>
      /^(?:ltr|rtl|auto)$/i.test(value)
        ? `direction:${directionOf(element)};${element.htmlTag === "bdo" ? "" : "unicode-bidi:isolate;"}`
        : "",
  ],
  [
    "contenteditable",
    choice({
      "": `${EDITABLE};`,
      true: `${EDITABLE};`,
      "plaintext-only": `${EDITABLE}-plaintext-only;white-space:pre-wrap;`,
    }),
  ],
  ["draggable", choice({ true: "-webkit-user-drag:element;user-select:none;" })],
]);

/** https://svgwg.org/svg2-draft/styling.html#PresentationAttributes */
const SVG_PRESENTATION =
  /^(?:(?:fill|stroke|stop|flood)(?:-[a-z]+)?|color|opacity|display|visibility|overflow|cursor|direction|pointer-events|clip-(?:rule|path)|font-(?:size|family|weight|style)|text-anchor|dominant-baseline|vector-effect)$/;

function svgHint(name: string, element: Element): Hint | undefined {
  const isSize = element.localName === "svg" && (name === "width" || name === "height");
  if (!isSize && !SVG_PRESENTATION.test(name)) return undefined;
  const needsUnit = (value: string): boolean => (isSize || name === "font-size") && /^\s*[\d.]+\s*$/.test(value);
  return maps((value) => (needsUnit(value) ? `${value.trim()}px` : plainValue(value)), name);
}

let hintsByTag: Map<string, Hints> | undefined;

function findHint(element: Element, name: string): Hint | undefined {
  if (element.htmlTag === "") return element.namespace === Namespace.svg ? svgHint(name, element) : undefined;
  hintsByTag ??= buildHints();
  const hints = hintsByTag.get(element.htmlTag);
  return hints !== undefined && Object.hasOwn(hints, name) ? hints[name] : GLOBAL_HINTS.get(name);
}

const CELL_RULES: Readonly<Record<string, string>> = {
  none: "",
  groups: "",
  rows: "border-block:1px solid;",
  cols: "border-inline:1px solid;",
  all: "border:1px solid;",
};

/** A cell takes its padding and its border from its table's attributes. */
function cellHints(cell: Element): string {
  const above = cell.parentElement?.parentElement;
  const table = above?.htmlTag === "table" ? above : above?.parentElement;
  if (table?.htmlTag !== "table") return "";
  if (table.attributes.length === 0) return "padding:1px;";
  const plain = tableBorder(table) === 0 ? "" : `border:1px ${table.hasAttribute("bordercolor") ? "solid" : "inset"};`;
  const border = choice(CELL_RULES, plain)(table.attribute("rules") ?? "", table);
  const padding = table.attribute("cellpadding");
  return `padding:${padding ? (pixels(padding) ?? 0) : "1px"};${border && `${border}border-color:inherit;`}`;
}

/** The declarations that an element's attributes, and those of its table or body, stand for. */
export function presentationalHints(element: Element): string {
  const { htmlTag, document } = element;
  let text = "";
  if (htmlTag === "td" || htmlTag === "th") text = cellHints(element);
  else if (htmlTag === "bdi") text = `direction:${directionOf(element)};`;
  else if (htmlTag === "noscript" && document.scripting) text = "display:none!important;";
  else if (htmlTag === "a" && element.hasAttribute("href"))
    text = maps(legacyColor, "color")(document.body?.attribute("link") ?? "", element);

  for (const { localName, namespace, value } of element.attributes) {
    if (namespace === null && localName !== "class") text += findHint(element, localName)?.(value, element) ?? "";
  }
  return text;
}

/** Whose hints may change with an attribute. */
export function hintReach(element: Element, name: string): "self" | "subtree" | null {
  const { htmlTag } = element;
  if (
    htmlTag === "table"
      ? /^(?:border|bordercolor|rules|cellpadding)$/.test(name)
      : htmlTag === "body" && name === "link"
  )
    return "subtree";
  return findHint(element, name) !== undefined || (htmlTag === "input" && name === "type") ? "self" : null;
}
