import { createRealm } from "../../src/index.js";

const ORIGIN = "https://app.test";
const LANDING_PAGE = '<p id="landed">landed</p>';

/** What every case's scripts may use. Runs in the page. */
function pageGlobals() {
  window.seen = [];
  window.log = (...values) => {
    seen.push(values.length === 1 ? values[0] : values);
  };
  window.$ = (id) => document.getElementById(id);
  window.label = (node) => (node === window ? "window" : node ? node.id || node.nodeName.toLowerCase() : null);
  window.trace = (node, types, detail) => {
    const write = (e) => log(`${e.type} ${label(e.target)}${detail ? ` ${detail(e)}` : ""}`);
    for (const type of types.split(" ")) node.addEventListener(type, write, true);
  };
  window.attempt = (action) => {
    try {
      return action();
    } catch (error) {
      return `throws ${error.name}`;
    }
  };
}

export const invocation = (method) => `(${String(method).replace(/^(async )?(script|observe)\(/, "$1function (")})()`;

export function documentOf({ html = "", script }) {
  const ownScript = script ? `<script>${invocation(script)}</script>` : "";
  return `<!doctype html><script>${invocation(pageGlobals)}</script>${html}${ownScript}`;
}

/** The multipart boundary is fixed, and bytes beyond ASCII are spelt \xNN. */
function describeRequest({ method, url, headers, body }) {
  const type = headers.find(([name]) => name.toLowerCase() === "content-type")?.[1];
  const steady = (text) => text.replace(/----WebKitFormBoundary\w{16}/g, "BOUNDARY");
  const spelt = [...(body ?? [])].map((byte) => (byte < 128 ? String.fromCharCode(byte) : `\\x${byte.toString(16)}`));
  return {
    method,
    path: url.replace(ORIGIN, "").replace(/#.*/, ""),
    type: type && steady(type),
    body: steady(spelt.join("")) || undefined,
  };
}

/** A tab whose host sends everything, with input as raw as a person's: a click goes to a point, whatever is there. */
class Tab {
  requests = [];
  console = [];
  dialogs = [];
  accepts = false;

  constructor(files) {
    this.files = files;
  }

  open(url, body, referrer = "") {
    this.realm = createRealm({ url, network: "host", dialogs: "ask" });
    this.apply({ type: "load", body, context: { referrer } });
  }

  goto(path) {
    this.answer({ method: "GET", url: ORIGIN + path, headers: [], destination: "document" });
  }

  read(body) {
    const { value, error } = this.apply({
      type: "evaluate",
      source: `(async () => JSON.stringify(await ${invocation(body)}))()`,
      waitMs: 1000,
    });
    if (error) throw new Error(error.message);
    return value === undefined ? undefined : JSON.parse(value);
  }

  /** `host >>> inner` reaches into a shadow tree. */
  onElement(selector, body) {
    const path = selector.split(" >>> ").map((part) => `querySelector(${JSON.stringify(part)})`);
    return this.read(`() => (${body})(document.${path.join(".shadowRoot.")})`);
  }

  hover(selector) {
    const { x, y, width, height } = this.onElement(selector, (element) => element.getBoundingClientRect());
    this.moveTo(x + width / 2, y + height / 2);
  }

  moveTo(x, y) {
    this.point = { x, y };
    this.mouse("move");
  }

  mouse(action, options) {
    this.apply({ type: "pointer", action, ...this.point, ...options });
  }

  click(selectorOrPoint, { count = 1, button } = {}) {
    if (typeof selectorOrPoint === "string") this.hover(selectorOrPoint);
    else this.moveTo(...selectorOrPoint);
    for (let clickCount = 1; clickCount <= count; clickCount++) {
      for (const action of ["down", "up"]) this.mouse(action, { button, clickCount });
    }
  }

  focus(selector) {
    this.onElement(selector, (element) => element.focus());
  }

  press(...keys) {
    for (const key of keys) this.apply({ type: "press", key });
  }

  pressWithAlt(...characters) {
    this.press(...characters.map((character) => `Alt+${character}`));
  }

  /** Keeps a modifier key down for the rest of the case. */
  hold(key) {
    this.apply({ type: "key", action: "down", key: { key, code: `${key}Left`, keyCode: 0, text: "" } });
  }

  wheel(deltaX, deltaY) {
    this.apply({ type: "wheel", ...this.point, deltaX, deltaY });
  }

  insertText(text) {
    this.apply({ type: "text", text });
  }

  type(selector, text) {
    this.focus(selector);
    this.press(...text);
  }

  select(selector, ...values) {
    this.apply({ type: "select", selector, values });
  }

  apply(input) {
    const { realm } = this;
    const result = realm.apply(input);
    if (result.error && input.type !== "evaluate") throw new Error(result.error.message);
    for (const output of result.outputs) this.receive(output);
    if (input.type !== "advance" && realm === this.realm && realm.blocked === null)
      this.apply({ type: "advance", ms: 20 });
    return result;
  }

  receive({ type, record, message, error, dialog, answer }) {
    if (type === "request") this.answer(record);
    else if (type === "console") this.console.push(`${message.level}: ${message.text}`);
    else if (type === "error") this.console.push(`uncaught ${error.name}: ${error.message}`);
    else if (type === "dialog" && answer === undefined) {
      this.dialogs.push([dialog.kind, dialog.message]);
      this.apply({ type: "dialog", accept: this.accepts });
    }
  }

  answer(record) {
    this.requests.push(describeRequest(record));
    const { id, url, destination, referrer } = record;
    const file = this.files?.[new URL(url).pathname] ?? documentOf({ html: LANDING_PAGE });
    if (destination === "document") {
      this.open(url, file, referrer);
      return;
    }
    const headers = [["content-type", url.endsWith(".js") ? "text/javascript" : "text/html"]];
    this.apply({ type: "response", id, response: { url, status: 200, headers, body: new TextEncoder().encode(file) } });
  }
}

/**
 * Plays a case. `script` runs in the page after `html`, `act` gives the input, and `observe` runs in the page last.
 * An uncaught error that a case does not expect shows in the outcome, and so fails it.
 */
export function play(name, { html, script, files, act, observe, expected }) {
  const tab = new Tab(files);
  tab.open(`${ORIGIN}/${name}`, documentOf({ html, script }));
  const result = act?.(tab);
  const observed = observe && tab.read(observe);
  const log = tab.read(() => window.seen);
  return {
    result,
    observed,
    log: log?.length ? log : undefined,
    requests: expected.requests && tab.requests,
    console: tab.console.length > 0 ? tab.console : undefined,
  };
}
