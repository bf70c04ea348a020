export type { Metrics, OffsetMetrics } from "./geometry/element-metrics.js";
export type { Quad } from "./geometry/matrix.js";
export type { ScrollAlignment, ScrollIntoViewOptions } from "./geometry/scrolling.js";
export type { ImageSize, ImageState, LayoutHost } from "./host.js";
export { type BoxModel, Layout } from "./layout.js";
export type * from "./paint/display-list.js";
export type { Point, Rect } from "./sizing/units.js";
