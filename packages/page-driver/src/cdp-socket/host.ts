import { DEBUGGER_CAPABILITIES } from "../cdp/adapter.js";
import { sender } from "../cdp/send.js";
import type { TabHost } from "../interface/adapter.js";
import type { Clock } from "../interface/host.js";
import { Connection } from "./connection.js";
import { HOST_METHODS } from "./methods.js";
import { closeTarget, SocketTab } from "./tab.js";
import type { CdpTransport } from "./transport.js";

export interface SocketHostOptions {
  /** To the browser's own endpoint, not a page's. The host closes it when it is disposed of. */
  readonly transport: CdpTransport;
  readonly clock: Clock;
}

/** Opens tabs in a browser that speaks the DevTools protocol: Chrome, or `stillpage serve`. It touches no other tab. */
export function createSocketHost({ transport, clock }: SocketHostOptions): TabHost {
  const connection = new Connection(transport);
  return {
    capabilities: { ...DEBUGGER_CAPABILITIES, requests: "observed", console: true },

    async open(url, call) {
      call.check();
      // No cancel may abandon this reply, which names the tab to close. In a window of its own the tab keeps drawing.
      const { targetId } = await sender(connection.link(), HOST_METHODS)("Target.createTarget", {
        url: "about:blank",
        newWindow: true,
      });
      try {
        const send = sender(connection.link(), HOST_METHODS, call);
        const { sessionId } = await send("Target.attachToTarget", { targetId, flatten: true });
        const tab = new SocketTab(connection, targetId, sessionId, clock, call);
        await tab.start(url, call);
        return tab;
      } catch (error) {
        await closeTarget(connection, targetId);
        throw error;
      }
    },

    dispose: async () => connection.close(),
  };
}
