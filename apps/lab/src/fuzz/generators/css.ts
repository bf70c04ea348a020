import { readFileSync } from "node:fs";
import { supportsCss } from "@stillpage/layout";
import fc from "fast-check";
import { choices, grammar, words } from "./grammar.js";

/** The words of the property tables, so that a new property is tried with its own keywords. */
const KEYWORDS = [
  ...new Set(
    ["longhands.ts", "named-types.ts"].flatMap((file) => {
      const source = readFileSync(new URL(`../../../../../packages/layout/src/css/${file}`, import.meta.url), "utf8");
      return source.match(/(?<=[\s"`])-?[a-z][a-z-]*(?=[\s"`?])/g) ?? [];
    }),
  ),
].sort();

const ORDINARY = {
  number: words("1 0 2 3 0.5 10 40 120 -1 -7 1.25"),
  unit: words("px px px px % % em rem vw vh ch pt"),
};
const EXTREME = {
  number: [...ORDINARY.number, ...words("+.5 -0 1e3 1e-7 0.1234567 1234567 3e9 -3e9 1e38 1e308 1e999 -1e999")],
  unit: [...ORDINARY.unit, ...words("ex lh rlh vmin dvh cqw cqh in Q PX")],
};

function valueKinds(isExtreme: boolean) {
  const rare = (text: string): string[] => (isExtreme ? choices(text) : []);
  const { number, unit } = isExtreme ? EXTREME : ORDINARY;
  return grammar(
    {
      digits: number,
      unit,
      number: ["<digits>", "<digits>", "<digits>", "<digits>", "calc(<factor>)"],
      factor: [
        ...choices("<digits> ¦ <factor> * <factor> ¦ (<factor> + <factor>) ¦ min(<factor>, <factor>)"),
        ...rare(`<factor> / <factor> ¦ infinity ¦ NaN ¦ pi ¦ sign(<sum>) ¦ pow(<factor>, <factor>) ¦ sqrt(<factor>)
          tan(<angle>) ¦ (<sum>) / (<sum>) ¦ log(<factor>)`),
      ],
      length: ["<digits><unit>", "<digits><unit>", "<digits>px", "<digits>px", "calc(<sum>)"],
      sum: [
        ...choices("<digits><unit> ¦ <sum> + <sum> ¦ <sum> - <sum> ¦ (<sum>) * <factor> ¦ max(<sum>, <sum>)"),
        ...rare(
          `(<sum>) / <factor> ¦ clamp(<sum>, <sum>, <sum>) ¦ round(up, <sum>, <sum>) ¦ mod(<sum>, <sum>) ¦ abs(<sum>)`,
        ),
      ],
      percentage: ["<digits>%"],
      angle: choices("<digits>deg ¦ <digits>turn ¦ <digits>rad ¦ calc(<factor> * 1deg)"),
      time: choices("<digits>s ¦ <digits>ms ¦ calc(<factor> * 1s)"),
      channel: choices("<number> ¦ <percentage> ¦ none"),
      color:
        choices(`red ¦ currentcolor ¦ transparent ¦ #1234 ¦ #abcdef ¦ Canvas ¦ rgba(<number>, <number>, <number>, <number>)
        rgb(<channel> <channel> <channel> / <channel>) ¦ hsl(<angle> <channel> <channel>) ¦ hwb(<number> <channel> <channel>)
        lab(<channel> <channel> <channel>) ¦ oklch(<channel> <channel> <angle>) ¦ color(display-p3 <channel> <channel> <channel>)
        color-mix(in srgb, <color> <percentage>, <color>) ¦ color-mix(in oklch longer hue, <color>, <color>)
        rgb(from <color> b calc(r * <factor>) g) ¦ light-dark(<color>, <color>)`),
      string: choices(String.raw`"a" ¦ "" ¦ "a b" ¦ 'a"b' ¦ "\a\\" ¦ "a a" "b ." ¦ "liga"`),
      name: choices(String.raw`a ¦ b ¦ B ¦ \31 a ¦ a\ b ¦ --a ¦ é ¦ decimal ¦ upper-roman ¦ lower-alpha`),
      image: choices(String.raw`url(a.png) ¦ url("a\")b") ¦ linear-gradient(<angle>, <color> <length>, <color>)
        radial-gradient(circle at <length> <length>, <color>, <color>) ¦ repeating-conic-gradient(<color>, <color> <angle>)`),
      transform:
        choices(`scale(<number>) ¦ translate(<length>, <length>) ¦ rotate(<angle>) ¦ skewX(<angle>) ¦ perspective(<length>)
        matrix(<number>, <number>, <number>, <number>, <number>, <number>) ¦ rotate3d(<number>, <number>, <number>, <angle>)`),
      filter: choices(
        "blur(<length>) ¦ opacity(<number>) ¦ hue-rotate(<angle>) ¦ drop-shadow(<length> <length> <color>)",
      ),
      shape: choices(
        "inset(<length> <length>) ¦ circle(<length>) ¦ polygon(<length> <length>, 0 0, <length> <length>)",
      ),
      rectangle: ["rect(<length>, auto, <length>, <length>)"],
      track: choices(`<digits>fr ¦ minmax(<length>, <digits>fr) ¦ fit-content(<length>) ¦ [<name>] <length>
        repeat(<number>, <length> auto) ¦ repeat(auto-fill, <length>) ¦ repeat(auto-fit, minmax(<length>, 1fr))`),
      line: choices("span <number> ¦ <number> <name> ¦ span <name>"),
      easing: choices(
        "steps(<number>, jump-none) ¦ cubic-bezier(0, <number>, 1, <number>) ¦ linear(0, <number> <percentage>, 1)",
      ),
      content: choices("counter(a) ¦ counters(a, <string>, <name>) ¦ attr(id) ¦ counter(list-item, <name>)"),
      shadow: choices("<length> <length> ¦ <color> <length> <length> <length>"),
      font: choices("<length> <name> ¦ italic <number> <length> / <number> <string>, serif"),
    },
    3,
  );
}

/** A property is mostly given the kinds of value whose sample it takes. */
const SAMPLES = {
  number: "1",
  length: "1px",
  percentage: "1%",
  angle: "1deg",
  time: "1s",
  color: "#123",
  string: '"a"',
  name: "unheard-of",
  image: "url(a)",
  transform: "scale(1)",
  filter: "blur(1px)",
  shape: "circle(1px)",
  rectangle: "rect(0, 0, 0, 0)",
  track: "1fr",
  line: "span 2",
  easing: "steps(1)",
  content: "counter(a)",
  shadow: "1px 1px",
  font: "1px a",
} as const;
type Kind = keyof typeof SAMPLES;

export type Declaration = [name: string, value: string];

/** Declarations that are mostly valid. Extreme ones have numbers that overflow, and stray words. */
export function declarations(isExtreme: boolean): (names: readonly string[]) => fc.Arbitrary<Declaration> {
  const kinds = valueKinds(isExtreme);
  const allKinds = Object.keys(SAMPLES) as Kind[];
  const stray = fc.oneof(
    fc.constantFrom(...words("inherit initial unset revert auto none normal span safe first inset")),
    ...allKinds.map((kind) => kinds[kind]),
  );
  const known = new Map<string, fc.Arbitrary<Declaration>>();

  function valuesOf(name: string): fc.Arbitrary<Declaration> {
    const takes = (value: string): boolean => supportsCss(name, value);
    const keywords = (takes(SAMPLES.name) ? words("none auto normal span ease both inside") : KEYWORDS).filter(takes);
    const fitting = allKinds.filter((kind) => takes(SAMPLES[kind])).map((kind) => kinds[kind]);
    const part = fc.oneof(
      { weight: keywords.length > 0 ? 8 : 0, arbitrary: fc.constantFrom(...keywords, "inherit") },
      ...fitting.map((arbitrary) => ({ weight: Math.ceil(12 / fitting.length), arbitrary })),
      { weight: 1, arbitrary: isExtreme ? stray : fc.constant("initial") },
    );
    const more = fc.array(fc.tuple(fc.constantFrom(" ", " ", " ", ", ", " / "), part), { maxLength: 4 });
    return fc.tuple(part, more).map(([first, rest]): Declaration => {
      const grow = (value: string, next: string[]): string =>
        takes(value + next.join("")) ? value + next.join("") : value;
      return [name, rest.reduce(grow, first)];
    });
  }

  return (names) =>
    fc.constantFrom(...names).chain((name) => {
      if (!known.has(name)) known.set(name, valuesOf(name));
      return known.get(name) as fc.Arbitrary<Declaration>;
    });
}

export const blockOf = (list: readonly Declaration[]): string => list.map((each) => each.join(": ")).join("; ");

/** Those that move boxes most, which a draw from all properties would seldom bring together. */
export const LAYOUT_PROPERTIES =
  words(`display display display display position position float clear width width height height
  min-width max-width min-height max-height margin padding border inset top left box-sizing overflow aspect-ratio flex flex-flow
  gap order align-items align-self align-content justify-content justify-self grid-template-columns grid-template-rows
  grid-auto-flow grid-auto-rows grid-column grid-row columns column-span font-size line-height vertical-align text-align
  text-indent white-space letter-spacing word-break tab-size writing-mode direction transform contain container-type content
  counter-reset counter-increment list-style table-layout border-collapse border-spacing caption-side visibility z-index
  opacity background color text-overflow text-transform -webkit-line-clamp content-visibility`);
