// Shorthands with a syntax of their own.
import { ident, isKeyword, keywordOf, quantity, splitOn, type Value } from "../components.js";
import { matchSyntax } from "../grammar.js";
import { CORNERS, SIDES } from "../longhands.js";
import { longhand, parseLonghand } from "../properties.js";
import { serializeValue } from "../serialize.js";
import {
  anyOf,
  anyOrder,
  expandSides,
  initialOf,
  isInitial,
  matchGroups,
  type Shorthand,
  serializeSides,
} from "./shorthand.js";

export const LINE_PARTS = ["width", "style", "color"];
const BORDER_IMAGE = ["source", "slice", "width", "outset", "repeat"].map((part) => `border-image-${part}`);

/** The same width, style and colour on several sides. `border` also resets the border image. */
export function borders(sides: readonly string[]): Shorthand {
  const side = anyOrder(LINE_PARTS.map((part) => `border-${sides[0]}-${part}`));
  const resets = sides === SIDES ? BORDER_IMAGE : [];
  return {
    longhands: [...LINE_PARTS.flatMap((part) => sides.map((each) => `border-${each}-${part}`)), ...resets],
    expand(value) {
      const parts = side.expand(value);
      return parts && [...parts.flatMap((part) => sides.map(() => part)), ...resets.map(initialOf)];
    },
    serialize(values) {
      const count = sides.length;
      const firsts = LINE_PARTS.map((_, part) => values[part * count]);
      const fits = (value: Value, index: number): boolean =>
        index < 3 * count
          ? serializeValue(value) === serializeValue(firsts[Math.floor(index / count)])
          : isInitial(resets[index - 3 * count], value);
      return values.every(fits) ? side.serialize(firsts) : "";
    },
  };
}

export function borderImage(): Shorthand {
  const [source, slice, width, outset, repeat] = BORDER_IMAGE.map((name) => `<'${name}'>`);
  return {
    ...anyOrder(BORDER_IMAGE, `${source} || ${slice} [ / ${width}? [ / ${outset} ]? ]? || ${repeat}`),
    serialize(values) {
      const texts = values.map(serializeValue);
      if (values.every((value, index) => index === 0 || isInitial(BORDER_IMAGE[index], value))) return texts[0];
      return `${texts[0]} ${texts.slice(1, 4).join(" / ")} ${texts[4]}`;
    },
  };
}

export function borderRadius(): Shorthand {
  const longhands = CORNERS.map((corner) => `border-${corner}-radius`);
  return {
    longhands,
    expand(value) {
      const matched = matchSyntax("<length-percentage 0>{1,4} [ / <length-percentage 0>{1,4} ]?", value);
      if (matched === null) return null;
      const [across, down = across] = splitOn(matched, "/").map(expandSides);
      const corner = (index: number): Value => [across[index], down[index]];
      return across.map((radius, index) =>
        serializeValue([radius]) === serializeValue([down[index]]) ? [radius] : corner(index),
      );
    },
    serialize(values) {
      const [across, down] = [0, 1].map((axis) =>
        serializeSides(values.map((value) => serializeValue([value[axis] ?? value[0]]))),
      );
      return across === down ? across : `${across} / ${down}`;
    },
  };
}

/** https://drafts.csswg.org/css-flexbox/#flex-property */
export function flex(): Shorthand {
  return {
    longhands: ["flex-grow", "flex-shrink", "flex-basis"],
    expand(value) {
      if (isKeyword(value, "none")) return [[quantity(0)], [quantity(0)], [ident("auto")]];
      const groups = matchGroups("[ <'flex-grow'> <'flex-shrink'>? ] || <'flex-basis'>", value);
      const one = [quantity(1)];
      return (
        groups && [
          groups.get("flex-grow") ?? one,
          groups.get("flex-shrink") ?? one,
          groups.get("flex-basis") ?? [quantity(0, "%")],
        ]
      );
    },
    serialize: (values) => serializeValue(values.flat()),
  };
}

const SYSTEM_FONT = /^(?:caption|icon|menu|message-box|small-caption|status-bar|-webkit-(?:small-|mini-)?control)$/;
const FONT_PREFIX = ["font-style", "font-variant-caps", "font-weight", "font-stretch"];
const FONT_RESETS = [
  "variant-ligatures",
  "variant-numeric",
  "kerning",
  "optical-sizing",
  "feature-settings",
  "variation-settings",
];

/** https://drafts.csswg.org/css-fonts-4/#font-prop */
export function font(): Shorthand {
  const longhands = [
    ...FONT_PREFIX,
    "font-size",
    "line-height",
    "font-family",
    ...FONT_RESETS.map((part) => `font-${part}`),
  ];
  const prefix = anyOrder(FONT_PREFIX);
  const rest = anyOrder(longhands.slice(FONT_PREFIX.length), "<'font-size'> [ / <'line-height'> ]? <'font-family'>");
  return {
    longhands,
    expand(given) {
      const value =
        given.length === 1 && SYSTEM_FONT.test(keywordOf(given[0])) ? [quantity(16, "px"), ident("Arial")] : given;
      // `normal` may stand for any of the leading longhands, and a percentage there is the size, not the stretch.
      const size = value.findIndex((each) => parseLonghand(longhand("font-size"), [each]) !== null);
      if (size === -1 || size > FONT_PREFIX.length) return null;
      const leading = value.slice(0, size).filter((each) => keywordOf(each) !== "normal");
      const before = leading.length === 0 ? FONT_PREFIX.map(initialOf) : prefix.expand(leading);
      const after = rest.expand(value.slice(size));
      return before && after && [...before, ...after];
    },
    serialize(values) {
      if (values.some((value, index) => index > 6 && !isInitial(longhands[index], value))) return "";
      const texts = values.map(serializeValue);
      const leading = texts.slice(0, 4).filter((text) => text !== "normal" && text !== "100%" && text !== "400");
      return [...leading, texts[4], ...(texts[5] === "normal" ? [] : ["/", texts[5]]), texts[6]].join(" ");
    },
  };
}

/** `none` goes to whichever of the type and the image is not given. */
export function listStyle(): Shorthand {
  const longhands = ["list-style-position", "list-style-image", "list-style-type"];
  return {
    longhands,
    serialize: (values) =>
      serializeValue(values.filter((value, index) => !isInitial(longhands[index], value)).flat()) || "disc",
    expand(value) {
      const rest = value.filter((each) => keywordOf(each) !== "none");
      const groups = rest.length === 0 ? new Map<string, Value>() : matchGroups(anyOf(longhands), rest);
      const unset = longhands.slice(1).filter((name) => !groups?.has(name));
      if (groups === null || value.length === 0 || value.length - rest.length > unset.length) return null;
      if (rest.length < value.length) for (const name of unset) groups.set(name, [ident("none")]);
      return longhands.map((name) => groups.get(name) ?? initialOf(name));
    },
  };
}

const WHITE_SPACE = new Map([
  ["normal", "collapse wrap"],
  ["nowrap", "collapse nowrap"],
  ["pre", "preserve nowrap"],
  ["pre-wrap", "preserve wrap"],
  ["pre-line", "preserve-breaks wrap"],
  ["break-spaces", "break-spaces wrap"],
]);

export function whiteSpace(): Shorthand {
  const parts = anyOrder(["white-space-collapse", "text-wrap-mode"]);
  return {
    longhands: parts.longhands,
    expand(value) {
      const words = value.length === 1 ? WHITE_SPACE.get(keywordOf(value[0])) : undefined;
      return words?.split(" ").map((word) => [ident(word)]) ?? parts.expand(value);
    },
    serialize(values) {
      const text = serializeValue(values.flat());
      return [...WHITE_SPACE].find(([, words]) => words === text)?.[0] ?? text;
    },
  };
}

export function container(): Shorthand {
  return {
    ...anyOrder(["container-name", "container-type"], "<'container-name'> [ / <'container-type'> ]?"),
    serialize: ([name, type]) => serializeValue(name) + (isKeyword(type, "normal") ? "" : ` / ${serializeValue(type)}`),
  };
}

/** Shorthands with one keyword that stands for all their longhands' initial values. */
export function withNeutral(keyword: string, longhands: readonly string[]): Shorthand {
  const parts = anyOrder(longhands);
  return {
    ...parts,
    expand(value) {
      const rest = value.filter((each) => keywordOf(each) !== keyword);
      // A longhand may take several words, but each neutral one stands for a whole longhand.
      if (value.length === 0 || (rest.length < value.length && value.length > longhands.length)) return null;
      return rest.length === 0 ? longhands.map(initialOf) : parts.expand(rest);
    },
  };
}
