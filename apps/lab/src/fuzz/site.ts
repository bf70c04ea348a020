// A site in memory. Whatever address a case makes up, no socket is opened.
import { createEgress, type Egress, Network } from "@stillpage/host-egress";

export const ORIGIN = "https://app.test";

const FILES: Readonly<Record<string, readonly [type: string, body: string]>> = {
  "/": [
    "text/html",
    `<!doctype html><title>Home</title><link rel=stylesheet href=/a.css><a href=/next draggable=true>next</a>
    <form method=post action=/save><input name=q value=a><input type=file name=f><select name=s><option>a<option>b</select>
    <button id=send>Send</button></form><button id=ask onclick="note.append(confirm('Sure?'))">Ask</button>
    <p id=note contenteditable>note</p><iframe src=/next></iframe><svg><text y=9>a</text></svg><!-- a --><script src=/a.js></script>`,
  ],
  "/next": ["text/html", "<!doctype html><title>Next</title><p>next"],
  "/a.css": ["text/css", "p { margin: 1px }"],
  "/a.js": [
    "text/javascript",
    `document.cookie = "a=1"; localStorage.a = 1; console.log({ a: [1] });
    setTimeout(() => fetch("/next").then((r) => r.text()).then((text) => note.append(text.length)), 5);`,
  ],
};

export function memoryEgress(onRequest?: (headers: readonly (readonly [string, string])[]) => void): Egress {
  const network = new Network({
    transport: {
      checksAddresses: false,
      async send({ url, headers }) {
        onRequest?.(headers);
        const file = FILES[new URL(url).pathname];
        const [type, body] = file ?? ["text/plain", "Not found"];
        return {
          status: file ? 200 : 404,
          statusText: "",
          headers: [["content-type", type]],
          body: [Buffer.from(body)],
        };
      },
    },
  });
  return createEgress({ allow: [ORIGIN], network });
}
