import type { Value } from "../css/components.js";
import type { FontStack } from "../font/web-fonts.js";
import {
  type Alignment,
  type AspectRatio,
  type AutoLength,
  type BackgroundBox,
  type BackgroundRepeat,
  type BackgroundSize,
  BLACK,
  type BorderStyle,
  type ClipPath,
  type Color,
  type ContentItem,
  type CounterChange,
  type Display,
  type GridAreas,
  type GridLine,
  type Image,
  type Length,
  type LineHeight,
  type MaxSize,
  type Overflow,
  type Pair,
  percentage,
  type Shadow,
  type Sides,
  type Size,
  type TextAlign,
  TRANSPARENT,
  type TrackList,
  type TrackSize,
  type TransformFunction,
  type VerticalAlign,
} from "./values.js";

const NONE: readonly never[] = [];
const NO_ENTRIES = new Map<string, never>();
const NO_INHERITANCE: Inheritance = { values: NO_ENTRIES, variables: null, anonymous: null };
const MEDIUM_FONT_SIZE: FontSizeOrigin = { keyword: 3, factor: 1 };
const ZERO_PAIR: Pair<number> = [0, 0];
const CENTER: Pair<Length> = [percentage(50), percentage(50)];
const ALIGN_NORMAL: Alignment = { keyword: "normal", modifier: null };
const ALIGN_AUTO: Alignment = { keyword: "auto", modifier: null };
const AUTO_RATIO: AspectRatio = { auto: true, ratio: null };
const AUTO_LINE: GridLine = { span: false, index: 0, name: null };
const AUTO_TRACKS: readonly TrackSize[] = [{ min: "auto", max: "auto", fitContent: null }];
const NO_IMAGE: readonly null[] = [null];
const AT_START: readonly Length[] = [percentage(0)];
const AUTO_SIZE: readonly BackgroundSize[] = [["auto", "auto"]];
const REPEAT: readonly Pair<BackgroundRepeat>[] = [["repeat", "repeat"]];
const BORDER_BOX: readonly BackgroundBox[] = ["border-box"];
const PADDING_BOX: readonly BackgroundBox[] = ["padding-box"];

/** Each field starts at its property's initial value. Only the cascade writes to one. */
export class StyleFields {
  /** Already blockified for the root, floats, out-of-flow boxes and the children of flex and grid containers. */
  display: Display = "inline";
  /** Whether `display` was inline-level before it was blockified, which decides a static position. */
  wasInline = false;
  position: "static" | "relative" | "absolute" | "fixed" | "sticky" = "static";
  /** Logical keywords are already mapped by `direction`. */
  float: "none" | "left" | "right" = "none";
  clear: "none" | "left" | "right" | "both" = "none";
  top: AutoLength = "auto";
  right: AutoLength = "auto";
  bottom: AutoLength = "auto";
  left: AutoLength = "auto";
  zIndex: number | "auto" = "auto";

  boxSizing: "content-box" | "border-box" = "content-box";
  width: Size = "auto";
  height: Size = "auto";
  minWidth: Size = "auto";
  minHeight: Size = "auto";
  maxWidth: MaxSize = "none";
  maxHeight: MaxSize = "none";
  aspectRatio = AUTO_RATIO;
  marginTop: AutoLength = 0;
  marginRight: AutoLength = 0;
  marginBottom: AutoLength = 0;
  marginLeft: AutoLength = 0;
  /** Whether the margin is a default that quirks mode drops at the edges of the body and of table cells. */
  marginTopIsQuirky = false;
  marginBottomIsQuirky = false;
  paddingTop: Length = 0;
  paddingRight: Length = 0;
  paddingBottom: Length = 0;
  paddingLeft: Length = 0;

  /** Whole pixels, and 0 when the side's style is `none` or `hidden`. */
  borderTopWidth = 0;
  borderRightWidth = 0;
  borderBottomWidth = 0;
  borderLeftWidth = 0;
  borderTopStyle: BorderStyle = "none";
  borderRightStyle: BorderStyle = "none";
  borderBottomStyle: BorderStyle = "none";
  borderLeftStyle: BorderStyle = "none";
  /** `currentcolor` is already resolved in every field of type `Color`. */
  borderTopColor: Color = BLACK;
  borderRightColor: Color = BLACK;
  borderBottomColor: Color = BLACK;
  borderLeftColor: Color = BLACK;
  borderTopLeftRadius: Pair<Length> = ZERO_PAIR;
  borderTopRightRadius: Pair<Length> = ZERO_PAIR;
  borderBottomRightRadius: Pair<Length> = ZERO_PAIR;
  borderBottomLeftRadius: Pair<Length> = ZERO_PAIR;
  outlineWidth = 0;
  outlineStyle: BorderStyle | "auto" = "none";
  outlineColor: Color = BLACK;
  outlineOffset = 0;

  /** `visible` and `clip` are already adjusted when the other axis scrolls. */
  overflowX: Overflow = "visible";
  overflowY: Overflow = "visible";
  textOverflow: "clip" | "ellipsis" = "clip";
  scrollbarWidth: "auto" | "thin" | "none" = "auto";
  scrollMarginTop = 0;
  scrollMarginRight = 0;
  scrollMarginBottom = 0;
  scrollMarginLeft = 0;
  scrollPaddingTop: AutoLength = "auto";
  scrollPaddingRight: AutoLength = "auto";
  scrollPaddingBottom: AutoLength = "auto";
  scrollPaddingLeft: AutoLength = "auto";
  clip: Sides<number | "auto"> | null = null;
  clipPath: ClipPath | null = null;
  backfaceVisibility: "visible" | "hidden" = "visible";
  transformStyle: "flat" | "preserve-3d" = "flat";
  /** Bits of `Containment`, from `contain` alone. */
  contain = 0;
  containerType: "normal" | "size" | "inline-size" = "normal";
  containerName: readonly string[] = NONE;
  contentVisibility: "visible" | "auto" | "hidden" = "visible";
  containIntrinsicWidth: number | "none" = "none";
  containIntrinsicHeight: number | "none" = "none";

  flexDirection: "row" | "row-reverse" | "column" | "column-reverse" = "row";
  flexWrap: "nowrap" | "wrap" | "wrap-reverse" = "nowrap";
  flexGrow = 0;
  flexShrink = 1;
  flexBasis: Size | "content" = "auto";
  order = 0;
  alignContent = ALIGN_NORMAL;
  alignItems = ALIGN_NORMAL;
  alignSelf = ALIGN_AUTO;
  justifyContent = ALIGN_NORMAL;
  justifyItems = ALIGN_NORMAL;
  justifySelf = ALIGN_AUTO;
  rowGap: Length | "normal" = "normal";
  columnGap: Length | "normal" = "normal";
  gridTemplateColumns: TrackList | null = null;
  gridTemplateRows: TrackList | null = null;
  gridTemplateAreas: GridAreas | null = null;
  gridAutoColumns = AUTO_TRACKS;
  gridAutoRows = AUTO_TRACKS;
  gridAutoFlow: "row" | "column" | "dense" | "column dense" = "row";
  gridRowStart = AUTO_LINE;
  gridRowEnd = AUTO_LINE;
  gridColumnStart = AUTO_LINE;
  gridColumnEnd = AUTO_LINE;
  columnCount: number | "auto" = "auto";
  columnWidth: number | "auto" = "auto";
  columnSpan: "none" | "all" = "none";
  breakInside: "auto" | "avoid" | "avoid-page" | "avoid-column" = "auto";
  webkitBoxOrient: "horizontal" | "vertical" = "horizontal";
  webkitBoxAlign: "stretch" | "start" | "end" | "center" | "baseline" = "stretch";
  webkitBoxPack: "start" | "end" | "center" | "justify" = "start";
  webkitBoxFlex = 0;
  webkitLineClamp: number | "none" = "none";

  tableLayout: "auto" | "fixed" = "auto";
  verticalAlign: VerticalAlign = "baseline";
  unicodeBidi: "normal" | "embed" | "isolate" | "bidi-override" | "isolate-override" | "plaintext" = "normal";
  objectFit: "fill" | "contain" | "cover" | "none" | "scale-down" = "fill";
  objectPosition = CENTER;
  /** "none", "auto", or one of the legacy keywords, which act as "auto". */
  appearance = "none";
  /** Whether a page's rule sets the background or the border, which takes a control's native look away. */
  hasAuthorBackground = false;
  hasAuthorBorder = false;
  fieldSizing: "fixed" | "content" = "fixed";

  content: readonly ContentItem[] | "normal" | "none" = "normal";
  counterReset: readonly CounterChange[] = NONE;
  counterIncrement: readonly CounterChange[] = NONE;
  counterSet: readonly CounterChange[] = NONE;

  opacity = 1;
  isolation: "auto" | "isolate" = "auto";
  mixBlendMode = "normal";
  /** Text. Anything but "none" makes a stacking context and a containing block. */
  filter = "none";
  backdropFilter = "none";
  perspective: number | "none" = "none";
  willChange: readonly string[] = NONE;
  /** Apply `translate`, `rotate`, `scale` and then `transform`, about `transformOrigin`. */
  translate: Pair<Length> | null = null;
  /** Degrees clockwise. */
  rotate: number | null = null;
  scale: Pair<number> | null = null;
  transform: readonly TransformFunction[] = NONE;
  transformOrigin = CENTER;

  backgroundColor: Color = TRANSPARENT;
  /** One for each layer, the top one first. The other background lists repeat to this length. */
  backgroundImage: readonly (Image | null)[] = NO_IMAGE;
  backgroundPositionX = AT_START;
  backgroundPositionY = AT_START;
  backgroundSize = AUTO_SIZE;
  backgroundRepeat = REPEAT;
  backgroundClip = BORDER_BOX;
  backgroundOrigin = PADDING_BOX;
  maskImage: readonly (Image | null)[] = NO_IMAGE;
  boxShadow: readonly Shadow[] = NONE;
  /** Bits of `TextDecoration`. Not inherited: painting passes it down to in-flow descendants. */
  textDecorationLine = 0;
  textDecorationColor: Color = BLACK;

  /** Whether the element's children are flex or grid items. */
  blockifiesChildren = false;
  /** The computed value of each non-inherited longhand that is set, also of those that have no field. */
  values: ReadonlyMap<string, Value> = NO_ENTRIES;
  /** The custom properties that are registered as not inherited. */
  localVariables: ReadonlyMap<string, string | null> = NO_ENTRIES;

  // The rest are inherited.
  color: Color = BLACK;
  webkitTextFillColor: Color | "currentcolor" = "currentcolor";
  fill: Color | "currentcolor" | "none" = BLACK;
  stroke: Color | "currentcolor" | "none" = "none";
  strokeWidth: Length = 1;
  fillRule: "nonzero" | "evenodd" = "nonzero";
  visibility: "visible" | "hidden" | "collapse" = "visible";
  /** Only "none" matters outside SVG. */
  pointerEvents = "auto";
  direction: "ltr" | "rtl" = "ltr";
  writingMode: "horizontal-tb" | "vertical-rl" | "vertical-lr" | "sideways-rl" | "sideways-lr" = "horizontal-tb";
  textOrientation: "mixed" | "upright" | "sideways" = "mixed";
  fontSize = 16;
  /** How `fontSize` derives from a keyword, if it does: such sizes are smaller in the `monospace` family. */
  fontSizeOrigin: FontSizeOrigin | null = MEDIUM_FONT_SIZE;
  fontFamily = '"Times New Roman"';
  fontWeight = 400;
  fontStyle: "normal" | "italic" | "oblique" = "normal";
  /** The loaded web fonts that the family, weight and style select. */
  webFonts: FontStack | null = null;
  lineHeight: LineHeight = "normal";
  letterSpacing = 0;
  wordSpacing = 0;
  textAlign: TextAlign = "start";
  textAlignLast: TextAlign | "auto" = "auto";
  textIndent: Length = 0;
  textTransform: "none" | "capitalize" | "uppercase" | "lowercase" = "none";
  /** `white-space` is the shorthand of these two. */
  whiteSpaceCollapse: "collapse" | "preserve" | "preserve-breaks" | "break-spaces" = "collapse";
  textWrapMode: "wrap" | "nowrap" = "wrap";
  textWrapStyle: "auto" | "balance" | "pretty" | "stable" = "auto";
  overflowWrap: "normal" | "break-word" | "anywhere" = "normal";
  wordBreak: "normal" | "break-all" | "keep-all" | "break-word" | "auto-phrase" = "normal";
  lineBreak: "auto" | "loose" | "normal" | "strict" | "anywhere" = "auto";
  hyphens: "none" | "manual" | "auto" = "manual";
  /** A number of spaces, or a length. */
  tabSize: number | { readonly px: number } = 8;
  /** A counter style's name, "none", or a string to use as the marker. */
  listStyleType: string | { readonly text: string } = "disc";
  listStylePosition: "outside" | "inside" = "outside";
  listStyleImage: Image | null = null;
  /** Opening and closing marks in turn, outermost first. */
  quotes: readonly string[] | "auto" = "auto";
  borderCollapse: "separate" | "collapse" = "separate";
  borderSpacing = ZERO_PAIR;
  captionSide: "top" | "bottom" = "top";
  emptyCells: "show" | "hide" = "show";
  /** Shared with the parent unless the element changes something that is inherited. */
  inheritance = NO_INHERITANCE;
}

/** Custom properties, as changes to an ancestor's. Null is the guaranteed-invalid value. */
export interface VariableScope {
  readonly own: ReadonlyMap<string, string | null>;
  readonly outer: VariableScope | null;
  readonly depth: number;
}

export interface Inheritance {
  readonly values: ReadonlyMap<string, Value>;
  readonly variables: VariableScope | null;
  /** The styles of the anonymous boxes that inherit these values. */
  anonymous: Map<Display, ComputedStyle> | null;
}

export interface FontSizeOrigin {
  /** From 0 for `xx-small` to 7 for `xxx-large`. */
  readonly keyword: number;
  /** The product of the `em` and percentage sizes applied since. */
  readonly factor: number;
}

/**
 * An element's computed values, with physical sides and lengths in pixels. Elements share these objects, and an
 * element whose values did not change keeps its object, so `===` tells that nothing changed.
 */
export type ComputedStyle = Readonly<StyleFields>;

/** What decides whether and how an element's text is read. `TEXT_PROPERTIES` lists the properties behind it. */
export type TextStyle = Pick<
  ComputedStyle,
  | "display"
  | "wasInline"
  | "blockifiesChildren"
  | "position"
  | "float"
  | "visibility"
  | "contentVisibility"
  | "whiteSpaceCollapse"
  | "textTransform"
>;
