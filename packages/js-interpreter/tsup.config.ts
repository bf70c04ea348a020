import { bundling, library } from "../../config/tsup.library.js";

export default library(bundling(["@eslint-community/regexpp", "acorn"], ["console"]));
