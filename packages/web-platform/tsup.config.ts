import { bundling, library } from "../../config/tsup.library.js";

export default library(bundling(["@noble/hashes"]));
