import { bundling, library } from "../../config/tsup.library.js";

export default library(bundling(["fflate", "jpeg-js"], ["Buffer", "window", "XMLHttpRequest"]));
