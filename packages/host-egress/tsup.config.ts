import { library } from "../../config/tsup.library.js";

export default library({ entry: ["src/index.ts", "src/node.ts"], external: [/^node:/], removeNodeProtocol: false });
