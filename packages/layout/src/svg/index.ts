// What SVG's interfaces and a canvas's paths are measured with.
export { transformFunction, transformList } from "./coordinates.js";
export { numbersIn, PathBuilder, parsePathData, type Subpath } from "./path-data.js";
export { localBounds } from "./scene.js";
export { outlineOf, strokeContours, userLength, windingAt } from "./shapes.js";
export { type TextRun, textAround, textRuns } from "./text.js";
export { type UserSpace, userSpaceAt } from "./user-space.js";
