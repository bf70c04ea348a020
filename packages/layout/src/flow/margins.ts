// https://drafts.csswg.org/css2/#collapsing-margins
import type { CollapsedMargin } from "../sizing/formatting-context.js";

export const NO_MARGIN: CollapsedMargin = { positive: 0, negative: 0, quirky: 0 };

export function withMargin(margin: CollapsedMargin, length: number, isQuirky: boolean): CollapsedMargin {
  const { positive, negative, quirky } = margin;
  if (length < negative) return { positive, negative: length, quirky };
  if (isQuirky) return length > quirky ? { positive, negative, quirky: length } : margin;
  return length > positive ? { positive: length, negative, quirky } : margin;
}

export function collapse(a: CollapsedMargin, b: CollapsedMargin): CollapsedMargin {
  if (a === NO_MARGIN) return b;
  if (b === NO_MARGIN) return a;
  return {
    positive: Math.max(a.positive, b.positive),
    negative: Math.min(a.negative, b.negative),
    quirky: Math.max(a.quirky, b.quirky),
  };
}

export function marginSize({ positive, negative, quirky }: CollapsedMargin): number {
  return Math.max(positive, quirky) + negative;
}

/** https://html.spec.whatwg.org/multipage/rendering.html#margin-collapsing-quirks */
export function withoutQuirky(margin: CollapsedMargin): CollapsedMargin {
  return margin.quirky === 0 ? margin : { ...margin, quirky: 0 };
}
