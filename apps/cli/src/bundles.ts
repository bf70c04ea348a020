// What is large and seldom needed is in a bundle of its own, so that no other command pays for reading it.
import type * as Relay from "./mcp/relay/main.js";
import type * as McpServer from "./mcp/server/main.js";

interface Bundles {
  "./mcp-server.js": typeof McpServer;
  "./relay.js": typeof Relay;
}

/** A parameter hides the path from the bundler. The bundle has its own copy of every class, `Failure` included. */
export function loadPart<Path extends keyof Bundles>(path: Path): Bundles[Path] {
  return require(path);
}
