import { frameOwnerBinding } from "./frames.js";
import { imageBinding } from "./images.js";
import { scriptBinding } from "./scripts.js";

export const loadingBindings = [scriptBinding, imageBinding, frameOwnerBinding];
