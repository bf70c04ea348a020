import type { DisplayColor } from "@stillpage/layout";

export function packColor(red: number, green: number, blue: number, alpha: number): DisplayColor {
  return (red << 24) | (green << 16) | (blue << 8) | alpha;
}

/** The colour with its alpha multiplied by `share`. */
export function faded(color: DisplayColor, share: number): DisplayColor {
  return (color & ~0xff) | ((color & 0xff) * share + 0.5);
}

/** Interpolates with premultiplied alpha, so that a fade to `transparent` does not pass through grey. */
export function mix(from: DisplayColor, to: DisplayColor, progress: number): DisplayColor {
  const fromWeight = (from & 0xff) * (1 - progress);
  const toWeight = (to & 0xff) * progress;
  const alpha = fromWeight + toWeight;
  if (alpha === 0) return 0;
  const channel = (shift: number): number =>
    Math.round((((from >>> shift) & 0xff) * fromWeight + ((to >>> shift) & 0xff) * toWeight) / alpha);
  return packColor(channel(24), channel(16), channel(8), Math.round(alpha));
}
