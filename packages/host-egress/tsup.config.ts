import { bundling, library } from "../../config/tsup.library.js";

export default library({
  ...bundling(["http-cache-semantics", "ipaddr.js"]),
  entry: ["src/index.ts", "src/node.ts"],
  external: [/^node:/],
  removeNodeProtocol: false,
});
