// https://drafts.csswg.org/css-color-4/#color-conversion

export type Triple = readonly [number, number, number];

/** A missing (`none`) channel is NaN. The "rgb" space is sRGB from 0 to 255, written in the legacy syntax. */
export interface AbsoluteColor {
  readonly space: string;
  readonly channels: Triple;
  readonly alpha: number;
}

type Matrix = readonly [Triple, Triple, Triple];
type Conversion = (channels: Triple) => Triple;

/** A space is defined by its conversions to and from another, and all lead to "xyz-d65". */
interface Space {
  readonly base: string;
  readonly toBase: Conversion;
  readonly fromBase: Conversion;
}

function map([a, b, c]: Triple, change: (value: number, index: number) => number): Triple {
  return [change(a, 0), change(b, 1), change(c, 2)];
}

function multiply(matrix: Matrix, [x, y, z]: Triple): Triple {
  return map([0, 0, 0], (_, row) => matrix[row][0] * x + matrix[row][1] * y + matrix[row][2] * z);
}

/** Multiplies by the matrix's inverse, by Cramer's rule. */
function solve(matrix: Matrix, result: Triple): Triple {
  const determinant = ([[a, b, c], [d, e, f], [g, h, i]]: readonly Triple[]): number =>
    a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g);
  const replacing = (column: number): Triple[] =>
    matrix.map((row, y) => map(row, (value, x) => (x === column ? result[y] : value)));
  return map(result, (_, column) => determinant(replacing(column)) / determinant(matrix));
}

function linearSpace(base: string, matrix: Matrix): Space {
  return { base, toBase: (channels) => multiply(matrix, channels), fromBase: (channels) => solve(matrix, channels) };
}

function curvedSpace(base: string, decode: (value: number) => number, encode: (value: number) => number): Space {
  const mirrored = (curve: (value: number) => number) => (channels: Triple) =>
    map(channels, (value) => Math.sign(value) * curve(Math.abs(value)));
  return { base, toBase: mirrored(decode), fromBase: mirrored(encode) };
}

function srgbCurve(base: string): Space {
  return curvedSpace(
    base,
    (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4),
    (value) => (value <= 0.0031308 ? value * 12.92 : 1.055 * value ** (1 / 2.4) - 0.055),
  );
}

function gammaCurve(base: string, gamma: number): Space {
  return curvedSpace(
    base,
    (value) => value ** gamma,
    (value) => value ** (1 / gamma),
  );
}

export function normalizeHue(degrees: number): number {
  return ((degrees % 360) + 360) % 360;
}

/** A chroma below `gray` leaves the hue missing. */
function polarSpace(base: string, gray: number): Space {
  return {
    base,
    toBase: ([l, c, h]) => [l, c * Math.cos((h * Math.PI) / 180), c * Math.sin((h * Math.PI) / 180)],
    fromBase: ([l, a, b]) => {
      const chroma = Math.hypot(a, b);
      return [l, chroma, chroma < gray ? Number.NaN : normalizeHue((Math.atan2(b, a) * 180) / Math.PI)];
    },
  };
}

function hslToSrgb([hue, saturation, lightness]: Triple): Triple {
  const reach = (saturation * Math.min(lightness, 100 - lightness)) / 10_000;
  return map([0, 8, 4], (offset) => {
    const sector = (offset + normalizeHue(hue) / 30) % 12;
    return lightness / 100 - reach * Math.max(-1, Math.min(sector - 3, 9 - sector, 1));
  });
}

function srgbToHsl([r, g, b]: Triple): Triple {
  const [least, most] = [Math.min(r, g, b), Math.max(r, g, b)];
  const [range, lightness] = [most - least, (most + least) / 2];
  if (range < 1e-6) return [Number.NaN, 0, lightness * 100];
  const sector = most === r ? (g - b) / range : most === g ? (b - r) / range + 2 : (r - g) / range + 4;
  return [normalizeHue(sector * 60), (range / (1 - Math.abs(2 * lightness - 1))) * 100, lightness * 100];
}

function hwbToSrgb([hue, white, black]: Triple): Triple {
  const total = Math.max(100, white + black);
  return map(hslToSrgb([hue, 100, 50]), (value) => value * (1 - (white + black) / total) + white / total);
}

const D50_WHITE: Triple = [0.3457 / 0.3585, 1, 0.2958 / 0.3585];
const LAB_KAPPA = 24389 / 27;
const LAB_EPSILON = 216 / 24389;

function labToXyz([l, a, b]: Triple): Triple {
  const y = (l + 16) / 116;
  return map(
    [y + a / 500, y, y - b / 200],
    (f, i) => (f ** 3 > LAB_EPSILON ? f ** 3 : (116 * f - 16) / LAB_KAPPA) * D50_WHITE[i],
  );
}

function xyzToLab(xyz: Triple): Triple {
  const relative = map(xyz, (value, index) => value / D50_WHITE[index]);
  const [x, y, z] = map(relative, (value) => (value > LAB_EPSILON ? Math.cbrt(value) : (LAB_KAPPA * value + 16) / 116));
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

// biome-ignore format: a matrix reads best as one row of the table
const SPACES: Readonly<Record<string, Space>> = {
  rgb: { base: "srgb", toBase: (rgb) => map(rgb, (value) => value / 255), fromBase: (rgb) => map(rgb, (value) => value * 255) },
  hsl: { base: "srgb", toBase: hslToSrgb, fromBase: srgbToHsl },
  hwb: { base: "srgb", toBase: hwbToSrgb, fromBase: (rgb) => [srgbToHsl(rgb)[0], Math.min(...rgb) * 100, 100 - Math.max(...rgb) * 100] },
  srgb: srgbCurve("srgb-linear"),
  "display-p3": srgbCurve("display-p3-linear"),
  "a98-rgb": gammaCurve("a98 linear", 563 / 256),
  "prophoto-rgb": gammaCurve("prophoto linear", 1.8),
  rec2020: gammaCurve("rec2020 linear", 2.4),
  "srgb-linear": linearSpace("xyz-d65", [[0.4123908, 0.35758434, 0.18048079], [0.21263901, 0.71516868, 0.07219232], [0.01933082, 0.11919478, 0.95053215]]),
  "display-p3-linear": linearSpace("xyz-d65", [[0.48657095, 0.26566769, 0.19821729], [0.22897456, 0.69173852, 0.07928691], [0, 0.04511338, 1.04394437]]),
  "a98 linear": linearSpace("xyz-d65", [[0.57666904, 0.18555824, 0.18822865], [0.29734498, 0.62736357, 0.07529146], [0.02703136, 0.07068885, 0.99133754]]),
  "rec2020 linear": linearSpace("xyz-d65", [[0.63695805, 0.1446169, 0.16888098], [0.26270021, 0.67799807, 0.05930172], [0, 0.02807269, 1.06098506]]),
  "prophoto linear": linearSpace("xyz-d50", [[0.79776664, 0.1351813, 0.03134773], [0.28807483, 0.71183523, 0.00008994], [0, 0, 0.8251046]]),
  "xyz-d50": linearSpace("xyz-d65", [[0.95547342, -0.02309845, 0.06325924], [-0.02836971, 1.0099954, 0.02104144], [0.01231401, -0.02050765, 1.33036593]]),
  lab: { base: "xyz-d50", toBase: labToXyz, fromBase: xyzToLab },
  lch: polarSpace("lab", 0.02),
  lms: linearSpace("xyz-d65", [[1.22687988, -0.55781499, 0.28139105], [-0.04057575, 1.1122868, -0.07171106], [-0.07637294, -0.42149333, 1.58692402]]),
  "lms root": gammaCurve("lms", 3),
  oklab: linearSpace("lms root", [[1, 0.39633778, 0.21580376], [1, -0.10556135, -0.06385417], [1, -0.08948418, -1.29148555]]),
  oklch: polarSpace("oklab", 0.0002),
};

function lineage(space: string): string[] {
  return space in SPACES ? [space, ...lineage(SPACES[space].base)] : [space];
}

export function convertColor(color: AbsoluteColor, space: string): AbsoluteColor {
  if (color.space === space) return color;
  const down = lineage(space);
  let channels = map(color.channels, (value) => value || 0);
  let current = color.space;
  for (; !down.includes(current); current = SPACES[current].base) channels = SPACES[current].toBase(channels);
  for (let index = down.indexOf(current) - 1; index >= 0; index--) channels = SPACES[down[index]].fromBase(channels);
  return { space, channels, alpha: color.alpha };
}

export function toByte(value: number): number {
  return Math.max(0, Math.min(Math.round(value + 1e-6) || 0, 255));
}

/** As `0xRRGGBBAA`. Colours outside sRGB are clipped to it. */
export function packColor(color: AbsoluteColor): number {
  const [r, g, b] = convertColor(color, "rgb").channels;
  return ((toByte(r) << 24) | (toByte(g) << 16) | (toByte(b) << 8) | toByte(color.alpha * 255)) >>> 0;
}

export function unpackColor(packed: number): AbsoluteColor {
  return {
    space: "rgb",
    channels: [packed >>> 24, (packed >>> 16) & 255, (packed >>> 8) & 255],
    alpha: (packed & 255) / 255,
  };
}
