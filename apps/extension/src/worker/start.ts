// Chrome's events, and who may cause each. Chrome wakes a worker only for listeners that it added in its first turn.
import { PANEL_PORT, type PanelRequest, type TakeoverNotice } from "../messages.js";
import type { Backend, BackendContext } from "./backends/backend.js";
import { Device } from "./control/device.js";

/** A content script's sender has the page's origin, which the page cannot make ours. */
function isPanel({ name, sender }: chrome.runtime.Port): boolean {
  return name === PANEL_PORT && sender?.id === chrome.runtime.id && sender.origin === location.origin;
}

function isTakeoverNotice(message: unknown): message is TakeoverNotice {
  const { type, at } = Object(message);
  return type === "takeover" && typeof at === "number";
}

export function start(createBackend: (context: BackendContext) => Backend): void {
  const ports = new Set<chrome.runtime.Port>();
  const device = new Device(createBackend, {
    get isOpen() {
      return ports.size > 0;
    },
    send(update) {
      for (const port of ports) post(port, update);
    },
  });
  const ready = device.restore();

  function post(port: chrome.runtime.Port, update: object): void {
    try {
      port.postMessage(update);
    } catch {
      // The panel has just closed, and `onDisconnect` is on its way.
    }
  }

  chrome.runtime.onConnect.addListener((port) => {
    if (!isPanel(port)) return port.disconnect();
    port.onMessage.addListener((request: PanelRequest) => {
      ready.then(() => device.handle(request)).catch((error: Error) => post(port, { problem: error.message }));
    });
    port.onDisconnect.addListener(async () => {
      await ready;
      ports.delete(port);
      if (ports.size === 0) device.panelsClosed();
    });
    ready.then(() => {
      ports.add(port);
      device.wake();
      device.show();
    });
  });

  chrome.runtime.onMessage.addListener((message, { id, tab }, respond) => {
    if (id === chrome.runtime.id && tab?.id !== undefined && isTakeoverNotice(message))
      respond(device.noticeInput(tab.id, message.at));
  });

  const wake = (): Promise<void> => ready.then(() => device.wake());
  chrome.alarms.onAlarm.addListener(wake);
  chrome.runtime.onStartup.addListener(wake);
  chrome.permissions.onRemoved.addListener(() => ready.then(() => device.siteAccessChanged()));
  void chrome.sidePanel.setPanelBehavior({ openPanelOnActionClick: true });
}
