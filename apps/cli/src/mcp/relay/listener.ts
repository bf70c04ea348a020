import { once } from "node:events";
import { unwatchFile, watchFile } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { systemClock } from "@stillpage/page-driver";
import { admissionRefusal, MAX_FRAME_BYTES, RelayDriver, type RelayDriverOptions } from "@stillpage/page-driver/relay";
import { WebSocketServer } from "ws";
import { warn } from "../../output/terminal.js";
import { readToken } from "./pairing-file.js";

const MAX_SOCKETS = 16;
const WATCH_MS = 1000;

type Ending = Parameters<NonNullable<RelayDriverOptions["onEnd"]>>[0];

const ENDINGS: Readonly<Record<Ending, string>> = {
  closed: "it hung up",
  silent: "it did not answer",
  wrong_token: "its token is not this server's (paste what stillpage pair prints into its panel)",
  occupied: "another is connected",
  wrong_version: "it is from another version of Stillpage",
  bad_frame: "a message broke the protocol",
};

export interface ListenerOptions {
  readonly port: number;
  readonly extensionId: string;
  readonly pairingFile: string;
  /** What the file holds now. */
  readonly token: string;
  onCapabilities(): void;
}

export interface Listener {
  readonly driver: RelayDriver;
  readonly port: number;
  close(): Promise<void>;
}

/** The socket in front of the relay's server end. */
export async function listenForExtension(options: ListenerOptions): Promise<Listener> {
  const { extensionId, pairingFile, onCapabilities } = options;
  let token: string | undefined = options.token;
  let lastSaid = "";
  // An extension that is refused keeps trying.
  const sayOnce = (message: string): void => {
    if (message !== lastSaid) warn(message);
    lastSaid = message;
  };
  const rereadToken = async (): Promise<string | undefined> => {
    const fresh = await readToken(pairingFile).catch(({ message }: Error) => void sayOnce(message));
    if (fresh !== token) driver.unpair();
    token = fresh;
    return token;
  };
  const driver: RelayDriver = new RelayDriver({
    clock: systemClock,
    token: rereadToken,
    onConnect: () => sayOnce("the extension is connected"),
    onEnd: (ending, wasConnected) =>
      sayOnce(`${wasConnected ? "lost the extension" : "turned an extension away"}: ${ENDINGS[ending]}`),
    onCapabilities,
  });

  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: MAX_FRAME_BYTES,
    verifyClient({ req }, answer) {
      const refusal = admissionRefusal(req.headers, extensionId);
      if (refusal !== null) sayOnce(`turned a client away: ${refusal}`);
      answer(refusal === null, 403, refusal ?? undefined);
    },
  });
  const http = createServer((_, response) => response.writeHead(426, { Connection: "close" }).end());
  http.maxConnections = MAX_SOCKETS;
  http.on("upgrade", (request, socket, head) =>
    sockets.handleUpgrade(request, socket, head, (client) => driver.accept(client)),
  );
  await once(http.listen(options.port, "127.0.0.1"), "listening");
  watchFile(pairingFile, { interval: WATCH_MS }, rereadToken);

  return {
    driver,
    port: (http.address() as AddressInfo).port,
    async close() {
      unwatchFile(pairingFile, rereadToken);
      const closed = once(http.close(), "close");
      await driver.dispose();
      http.closeAllConnections();
      for (const client of sockets.clients) client.terminate();
      await closed;
    },
  };
}
