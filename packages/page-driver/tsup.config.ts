import { library } from "../../config/tsup.library.js";

// Each adapter is an entry of its own, so that a bundle holds only those that it names.
export default library({
  entry: {
    index: "src/index.ts",
    engine: "src/engine/index.ts",
    cdp: "src/cdp/index.ts",
    "cdp-socket": "src/cdp-socket/index.ts",
    relay: "src/relay/index.ts",
    script: "src/script/index.ts",
    "script-page": "src/script/page/index.ts",
  },
});
