import { loadPart } from "../../bundles.js";
import { asFileFailure, Failure, listenFailure, usageError } from "../../failure.js";
import { warn } from "../../output/terminal.js";
import type { Backend, BackendKind } from "./backend.js";

const BRIEFING =
  "This is the person's own browser. They grant sites and approve actions in the Stillpage side panel, and can pause or stop you there.";

export const extension: BackendKind = {
  takes: (flag) => flag === "--relay-port" || flag === "--pairing-file" || flag === "--extension-id",

  async start(flags): Promise<Backend> {
    const relay = loadPart("./relay.js");
    const { relayPort: port = relay.DEFAULT_RELAY_PORT, extensionId = relay.EXTENSION_ID } = flags;
    if (!/^[a-p]{32}$/.test(extensionId))
      throw usageError("--extension-id must be 32 letters from a to p, as chrome://extensions shows it");
    const pairingFile = flags.pairingFile || relay.defaultPairingFile();
    const token = await relay.readToken(pairingFile).catch(asFileFailure);
    if (token === undefined)
      throw new Failure("file", `there is no pairing file ${pairingFile}: run stillpage pair first`);

    const changes = new EventTarget();
    const onCapabilities = (): void => void changes.dispatchEvent(new Event("capabilities"));
    const listener = await relay
      .listenForExtension({ port, extensionId, pairingFile, token, onCapabilities })
      .catch((error) => {
        throw listenFailure(
          error,
          "127.0.0.1",
          port,
          "stop the other server, or give --relay-port and the side panel another",
        );
      });
    warn(`listening for the extension on 127.0.0.1:${listener.port}`);
    return { driver: listener.driver, briefing: [BRIEFING], ownsPolicy: true, changes, close: listener.close };
  },
};
