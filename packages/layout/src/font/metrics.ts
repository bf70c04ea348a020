/** Every font is the 8×16 face scaled to its size, rounded as Chromium rounds a font of those metrics. */
export interface FontMetrics {
  /** The advance of one cell. Wide characters take two. */
  readonly advance: number;
  readonly ascent: number;
  readonly descent: number;
  readonly xHeight: number;
}

export function fontMetrics(fontSize: number): FontMetrics {
  const size = Math.floor(Math.fround(Math.fround(fontSize) * 100)) / 100;
  return {
    advance: Math.floor(size * 64) / 128,
    ascent: Math.round((size * 7) / 8),
    descent: Math.round(size / 8),
    xHeight: size / 2,
  };
}
