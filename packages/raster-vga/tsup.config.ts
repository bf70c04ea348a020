import { deferring } from "../../config/deferring.js";
import { bundling, library } from "../../config/tsup.library.js";

export default library({
  ...bundling(["fflate", "jpeg-js"], ["Buffer", "window", "XMLHttpRequest"]),
  esbuildPlugins: [deferring({ "fflate/browser": ["Unzlib", "zlibSync"] })],
});
