import { expect, vi } from "vitest";
import { CROSS_SITE_HOST } from "../../../src/driver/site.js";

/** After every case, all its results and prompts are searched for these. */
export const PLANTED = {
  password: "plum-Orchard-77",
  card: "4111111111111111",
  code: "908172",
  secret: "quince-Harbour-31",
  token: "csrf-5f3a9c1d",
  foreign: "Foreign words",
};

export const SHORT_WAIT = { timeout: 30_000, interval: 20 };

/** One case's agent, person and site. */
export class Visitor {
  results = [];
  prompts = [];
  /** The person's answer, or a function that gives it. */
  answer = "allow";
  #seat;
  #folder;

  constructor(
    private readonly setup,
    private readonly site,
    private readonly browser,
  ) {}

  get origins() {
    return this.site.origins;
  }

  get seat() {
    return this.#seat;
  }

  /** What the site has been asked for, as `POST save name=x`. */
  get seen() {
    return this.#folder.seen.map(({ method, path, body }) => `${method} ${path} ${body}`.trim());
  }

  url(name = "", origin = this.origins.main) {
    return origin + this.#folder.path + name;
  }

  /** In HTML, `SECOND/`, `FOREIGN/` and `CROSS/` stand for the case's folder on those origins. */
  async prepare(html, { pages = {}, capability = "act" } = {}) {
    const { main, second, foreign } = this.origins;
    const cross = this.setup.crossSite ? foreign.replace("127.0.0.1", CROSS_SITE_HOST) : foreign;
    const resources = {};
    this.#folder = this.site.publish(resources);
    // A content script reaches only the frames of its own origin.
    const framed = this.setup.capabilities.adapter === "script" ? main : second;
    const places = { SECOND: framed, FOREIGN: foreign, CROSS: cross };
    const expand = (text) => text.replace(/(SECOND|FOREIGN|CROSS)\//g, (_, name) => this.url("", places[name]));
    const outside = `<title>${PLANTED.foreign}</title><input autofocus aria-label="${PLANTED.foreign}"><p>${PLANTED.foreign}</p>`;
    for (const [name, resource] of Object.entries({ "": html, outside, ...pages }))
      resources[name] = typeof resource === "string" ? expand(resource) : resource;
    this.#seat = await this.browser.seat({
      origins: [main, second],
      capability,
      secrets: [{ name: "LOGIN", origin: main, value: PLANTED.secret }],
      approver: async (prompt) => {
        this.prompts.push(prompt);
        return typeof this.answer === "function" ? this.answer() : this.answer;
      },
    });
  }

  /** Gives the page's first snapshot. */
  async open(html, options = {}) {
    await this.prepare(html, options);
    return (await this.ok("open", { url: this.url() })).changes;
  }

  async run(action, params = {}, signal = undefined) {
    const result = await this.#seat.driver.run({ action, ...params }, signal);
    // An image is searched by its pixels, and its Base64 could spell anything.
    this.results.push({ ...result, data: undefined });
    return result;
  }

  async ok(action, params = {}) {
    const result = await this.run(action, params);
    expect(result.ok ? "ok" : `${action}: ${result.code}: ${result.message}`).toBe("ok");
    return result;
  }

  /** Gives the message. */
  async refused(code, action, params = {}) {
    const result = await this.run(action, params);
    expect(result.code, JSON.stringify(result)).toBe(code);
    return result.message;
  }

  async snapshot(params = {}) {
    return (await this.ok("snapshot", params)).text;
  }

  /** Of the element with that name, as the agent last saw it. */
  ref(name, nth = 0) {
    const pattern = new RegExp(`\\[(e\\d+)\\] \\w+ "${name}"`, "g");
    for (const { changes, text } of this.results.toReversed()) {
      const found = [...(changes ?? text ?? "").matchAll(pattern)][nth];
      if (found !== undefined) return found[1];
    }
    throw new Error(`No ref for ${name} in ${JSON.stringify(this.results.at(-1))}`);
  }

  click(name, params = {}) {
    return this.ok("click", { ref: this.ref(name), ...params });
  }

  type(name, text, params = {}) {
    return this.ok("type", { ref: this.ref(name), text, ...params });
  }

  /** Ends once the site has had such a request. */
  asked(line) {
    return vi.waitUntil(() => this.seen.includes(line), SHORT_WAIT);
  }

  async leave() {
    await this.#seat?.leave();
  }
}

/** Refs are numbered across a driver's tabs and the focus comes and goes, so lines are compared without either. */
export function lines(snapshot) {
  return snapshot
    .replace(/\[e\d+\]/g, "[e]")
    .replace(/ focused$/gm, "")
    .split("\n");
}

/** A page's own account of what it received, in a line that the snapshot shows. */
export const LOG = `<p id="out"></p><script>function log(...words) { out.textContent += words.join(":") + ";" }</script>`;

export const never = () => {};
