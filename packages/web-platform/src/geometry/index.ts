import { rectBindings } from "./dom-rect.js";
import { elementGeometryBindings } from "./element-geometry.js";
import { screenBindings } from "./screen.js";
import { scrollingBindings } from "./scrolling.js";
import { stillnessBindings } from "./stillness.js";

export const geometryBindings = [
  ...rectBindings,
  ...elementGeometryBindings,
  ...scrollingBindings,
  ...screenBindings,
  ...stillnessBindings,
];
