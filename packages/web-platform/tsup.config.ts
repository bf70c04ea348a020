import { deferring } from "../../config/deferring.js";
import { bundling, library } from "../../config/tsup.library.js";

export default library({
  ...bundling(["@noble/hashes"]),
  esbuildPlugins: [deferring({ "@noble/hashes/sha2.js": ["sha256", "sha384", "sha512"] })],
});
