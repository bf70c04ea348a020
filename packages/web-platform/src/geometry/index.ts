import { matrixBindings } from "./dom-matrix.js";
import { pointBindings } from "./dom-point.js";
import { rectBindings } from "./dom-rect.js";
import { elementGeometryBindings } from "./element-geometry.js";
import { screenBindings } from "./screen.js";
import { scrollingBindings } from "./scrolling.js";
import { stillnessBindings } from "./stillness.js";

export const geometryBindings = [
  ...rectBindings,
  ...pointBindings,
  ...matrixBindings,
  ...elementGeometryBindings,
  ...scrollingBindings,
  ...screenBindings,
  ...stillnessBindings,
];
