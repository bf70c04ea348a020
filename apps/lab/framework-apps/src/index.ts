export { type Bundle, bundleApp } from "./bundle.js";
