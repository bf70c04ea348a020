export { transitionKeyframes } from "./animation/css-keyframes.js";
export * from "./animation/css-timing.js";
export { ease } from "./animation/easing.js";
export type { Effect, EffectKeyframe } from "./animation/effects.js";
export { alternativeContent, alternativeTexts } from "./box/counters.js";
export { parsePackedColor } from "./css/color.js";
export { supportsCss } from "./css/conditions.js";
export { DeclarationList, supportedProperties } from "./css/declaration-list.js";
export {
  type FontSource,
  type FontTraits,
  readFontFace,
  readFontRequest,
  readFontSources,
  readFontTraits,
} from "./css/font-face.js";
export type { MediaEnvironment } from "./css/media.js";
export { isMediaFeature, normalizeMediaQueries } from "./css/media.js";
export { serializeRule, tidySelectors } from "./css/rule-text.js";
export type { FontFaceRule, GroupRule, Rule, StyleRule } from "./css/rules.js";
export { serializeIdentifier } from "./css/serialize.js";
export * from "./drawing.js";
export { TextMeasurer } from "./font/measure.js";
export { coversCharacter, type FontFile, matchingFaces, type WebFont } from "./font/web-fonts.js";
export type { Metrics, OffsetMetrics } from "./geometry/element-metrics.js";
export { IDENTITY, invert, type Matrix, mapPoint, multiply, type Quad, quadBounds } from "./geometry/matrix.js";
export type { ScrollAlignment, ScrollIntoViewOptions } from "./geometry/scrolling.js";
export { caretNear, linePieces } from "./hit-test/caret.js";
export { elementsAt, type Hit, hitTest } from "./hit-test/hit-test.js";
export type { ImageSize, ImageState, LayoutHost } from "./host.js";
export { type BoxModel, Layout } from "./layout.js";
export type { PaintedImage, PaintResources } from "./paint/canvas.js";
export type * from "./paint/display-list.js";
export { paintDisplayList } from "./paint/paint.js";
export type { Point, Rect } from "./sizing/units.js";
export type { ComputedStyle, TextStyle } from "./style/computed-style.js";
export { DEFAULT_VIEWPORT, type PseudoElement, StyleEngine, type StyleOptions } from "./style/engine.js";
export { inlineStyle } from "./style/inline-style.js";
export { type MatchedRule, matchedRules } from "./style/matched-rules.js";
export { pseudoElementNamed } from "./style/matching/rule-set.js";
export { computedPropertyNames, computedValue, type UsedValues } from "./style/resolved-value.js";
export { StyleSheetCache } from "./style/sheets/cache.js";
export type { DocumentSheets, FetchedSheet } from "./style/sheets/document-sheets.js";
export type { StyleSheet } from "./style/sheets/style-sheet.js";
export * from "./svg/index.js";
export { type InnerTextOptions, innerText } from "./text/inner-text.js";
export { checkVisibility, isRendered, showsChild, type VisibilityOptions } from "./text/rendered.js";
export { transformText } from "./text/text-transform.js";
