const PRELUDES: Readonly<Record<string, string>> = {
  linear:
    "[ [ [ <turn> | to [ [ left | right ] || [ top | bottom ] ] ] || in <name> [ [ shorter | longer | increasing | decreasing ] hue ]? ] , ]?",
  radial: "[ <non-color>+ , ]?",
  conic: "[ <non-color>+ , ]?",
};
const PREFIXED_PRELUDE = `[ [ <turn> | [ left | right | top | bottom | center | <length-percentage> ]{1,2} ] , ]?
  [ [ circle | ellipse | cover | contain | closest-side | closest-corner | farthest-side | farthest-corner | <length-percentage> ]{1,2} , ]?`;

const gradients = (shape: string): string =>
  ["", "repeating-", "-webkit-", "-webkit-repeating-"]
    .map(
      (prefix) =>
        `${prefix}${shape}-gradient( ${prefix.startsWith("-") ? PREFIXED_PRELUDE : PRELUDES[shape]} <color-stop># )`,
    )
    .join(" | ");

/** The types of the value grammar that are themselves syntax. */
export const NAMED_TYPES: Readonly<Record<string, string>> = {
  offset: "auto | <length-percentage>",
  extent: "<length-percentage 0> | min-content | max-content | fit-content | stretch | <prefixed-extent>",
  "prefixed-extent": "-webkit-fill-available | -webkit-min-content | -webkit-max-content | -webkit-fit-content",
  alpha: "<number> | <percentage>",
  amount: "<number 0> | <percentage 0>",
  turn: "<angle> | <zero-angle>",
  "line-width": "<length 0> | thin | medium | thick",
  "line-style": "none | hidden | solid | dashed | dotted | double | groove | ridge | inset | outset",
  overflow: "visible | hidden | clip | scroll | auto | overlay",
  box: "border-box | padding-box | content-box",
  "blend-mode": `normal | multiply | screen | overlay | darken | lighten | color-dodge | color-burn | hard-light |
    soft-light | difference | exclusion | hue | saturation | color | luminosity | plus-lighter`,
  "display-outside": "block | inline",
  "display-inside": "flow | flow-root | table | flex | grid | ruby | math",

  baseline: "[ first | last ]? baseline",
  safety: "safe | unsafe",
  distribution: "space-between | space-around | space-evenly | stretch",
  "content-position": "center | start | end | flex-start | flex-end",
  "self-position": "<content-position> | self-start | self-end",
  "align-items": "normal | stretch | <baseline> | <safety>? <self-position>",
  "justify-items": "normal | stretch | <baseline> | <safety>? [ <self-position> | left | right ]",

  "inflexible-breadth": "<length-percentage 0> | auto | min-content | max-content",
  "track-breadth": "<inflexible-breadth> | <flex 0>",
  "track-size":
    "<track-breadth> | minmax( <inflexible-breadth> , <track-breadth> ) | fit-content( <length-percentage 0> )",
  "track-repeat": "repeat( [ <integer 1> | auto-fill | auto-fit ] , [ <line-names>? <track-size> ]+ <line-names>? )",
  "track-list": `[ <line-names>? [ <track-size> | <track-repeat> ] ]+ <line-names>? |
    subgrid [ <line-names> | repeat( [ <integer 1> | auto-fill ] , <line-names>+ ) ]*`,

  "stop-position": "<length-percentage> | <angle>",
  "color-stop": "<color> <stop-position>{0,2} | <stop-position>",
  image: `<url> | ${gradients("linear")} | ${gradients("radial")} |
    ${gradients("conic")} | image-set( <any>+ ) | -webkit-image-set( <any>+ ) | -webkit-gradient( <any>+ )`,
  "background-size": "cover | contain | [ auto | <length-percentage 0> ]{1,2}",
  "repeat-style": "repeat-x | repeat-y | [ repeat | no-repeat | space | round ]{1,2}",
  paint: "none | context-fill | context-stroke | <color> | <url> [ none | <color> ]?",
  filter: `<url> | blur( <length 0>? ) | brightness( <amount>? ) | contrast( <amount>? ) | grayscale( <amount>? ) |
    invert( <amount>? ) | opacity( <amount>? ) | saturate( <amount>? ) | sepia( <amount>? ) | hue-rotate( <turn>? ) |
    drop-shadow( <color>? && <length>{2,3} )`,
  shape: `inset( <length-percentage>{1,4} [ round <any>+ ]? ) | path( <any>+ ) |
    circle( [ <length-percentage> | <any> ]* ) | ellipse( [ <length-percentage> | <any> ]* ) |
    polygon( [ [ nonzero | evenodd ] , ]? [ <length-percentage>{2} ]# ) | rect( <any>+ ) | xywh( <any>+ ) | shape( <any>+ )`,
  "shape-box": "<box> | margin-box | fill-box | stroke-box | view-box",

  transform: `translate( <length-percentage>#{1,2} ) | translatex( <length-percentage> ) | translatey( <length-percentage> ) |
    translatez( <length> ) | translate3d( <length-percentage> , <length-percentage> , <length> ) | scale( <alpha>#{1,2} ) |
    scalex( <alpha> ) | scaley( <alpha> ) | scalez( <alpha> ) | scale3d( <alpha>#{3} ) | rotate( <turn> ) | rotatex( <turn> ) |
    rotatey( <turn> ) | rotatez( <turn> ) | rotate3d( <number>#{3} , <turn> ) | skew( <turn>#{1,2} ) | skewx( <turn> ) |
    skewy( <turn> ) | matrix( <number>#{6} ) | matrix3d( <number>#{16} ) | perspective( none | <length 0> )`,
  easing: `linear | ease | ease-in | ease-out | ease-in-out | step-start | step-end | cubic-bezier( <number>#{4} ) |
    steps( <integer 1> [ , [ start | end | jump-start | jump-end | jump-none | jump-both ] ]? ) | linear( <any>+ )`,

  "content-item": `<string> | open-quote | close-quote | no-open-quote | no-close-quote | attr( <any>+ ) |
    counter( <name> [ , <custom-ident> ]? ) | counters( <name> , <string> [ , <custom-ident> ]? ) | <image>`,
  counters: "none | [ <name> <integer>? ]+",
  "font-width": `normal | ultra-condensed | extra-condensed | condensed | semi-condensed | semi-expanded | expanded |
    extra-expanded | ultra-expanded`,
  cursor: `auto | default | none | context-menu | help | pointer | progress | wait | cell | crosshair | text | vertical-text |
    alias | copy | move | no-drop | not-allowed | grab | grabbing | all-scroll | col-resize | row-resize | n-resize |
    e-resize | s-resize | w-resize | ne-resize | nw-resize | se-resize | sw-resize | ew-resize | ns-resize | nesw-resize |
    nwse-resize | zoom-in | zoom-out | -webkit-grab | -webkit-grabbing | -webkit-zoom-in | -webkit-zoom-out`,
  break: "auto | avoid | avoid-page | avoid-column | page | column | left | right | recto | verso | always",
};
