import type { Client } from "./client.js";

/** Starts something, and returns while the server is in the middle of it. */
type Interruption = (client: Client, origin: string) => unknown;

function until(event: string, method: string, params: (origin: string) => Record<string, unknown>): Interruption {
  return (client, origin) => Promise.all([client.event(event), client.post(method, params(origin))]);
}

const running = (event: string, expression: string): Interruption =>
  until(event, "Runtime.evaluate", (origin) => ({
    expression: expression.replace("ORIGIN", origin),
    awaitPromise: true,
  }));

const SENT = "Network.requestWillBeSent";
const LOGGED = "Runtime.consoleAPICalled";

/** The points at which a client is dropped. */
export const INTERRUPTIONS: readonly Interruption[] = [
  (client, origin) => client.post("Page.navigate", { url: `${origin}/list?0` }),
  until(SENT, "Page.navigate", (origin) => ({ url: `${origin}/never` })),
  until("Page.frameNavigated", "Page.navigate", (origin) => ({ url: `${origin}/frame?0` })),
  (client) => client.post("Page.captureScreenshot"),
  (client) => client.post("Target.createTarget", { url: "about:blank" }),
  (client) => client.postFragment(),
  running(LOGGED, "console.log('waiting'); new Promise(() => {})"),
  running("Page.javascriptDialogOpening", "confirm('Stay?')"),
  running("Page.windowOpen", "open('ORIGIN/timers?0'); new Promise(() => {})"),
  running(SENT, "{ const xhr = new XMLHttpRequest(); xhr.open('GET', 'ORIGIN/never', false); xhr.send() }"),
  async (client, origin) => {
    await client.call("Fetch.enable");
    await until("Fetch.requestPaused", "Page.navigate", () => ({ url: `${origin}/form?0` }))(client, origin);
  },
];
