// Someone at a Chrome with a shipped build in it. They use the panel, and their agent is a real MCP client.
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, vi } from "vitest";
import { stillpage } from "../../../cli/test/support/command.js";
import { connect } from "../../../cli/test/support/mcp.js";
import { EXTENSION_ORIGIN, install, workerOf } from "../../src/driver/extension/launch.js";
import { CROSS_SITE_HOST, startSite } from "../../src/driver/site.js";
import { PLANTED } from "../driver/conformance/visitor.js";

export const until = (check) => vi.waitFor(check, { timeout: 45_000, interval: 50 });

export async function openPanel(browser) {
  await workerOf(browser);
  const page = await browser.newPage();
  await page.setViewport({ width: 360, height: 900 });
  await page.goto(`${EXTENSION_ORIGIN}/panel.html`);
  const text = (selector) => page.$eval(selector, (element) => element.textContent);
  const shows = (selector, words) => until(async () => expect(await text(selector)).toMatch(words));
  const count = (selector, rows) =>
    until(async () => expect(await page.$$eval(`${selector} > li`, (all) => all.length)).toBe(rows));
  const click = (selector) => page.locator(selector).click();
  const fill = (selector, value) =>
    page.$eval(selector, (field, given) => void Object.assign(field, { value: given }), value);
  await shows("#status", /^(?!Starting)/);
  return {
    page,
    text,
    shows,
    count,
    click,
    fill,
    async pair(token, port) {
      await fill("#token", token);
      await fill("#port", port);
      await click("#pair");
    },
    async grant(origins, capability = "act") {
      await fill("#origins", origins.join(" "));
      await page.select("#capability", capability);
      await click("#grant");
      await shows("#grants", origins[0]);
    },
  };
}

export class Person {
  browser;
  panel;
  site;
  /** Those of the present test. */
  agent;
  folder;
  pairing;

  get seen() {
    return this.folder.seen.map(({ method, path }) => `${method} ${path}`);
  }

  async startAgent() {
    const flags = ["--backend", "extension", "--relay-port", "0", "--pairing-file", this.pairing.file];
    const agent = await connect(flags);
    const said = () => agent.heard.join("\n");
    const port = await until(() => /127\.0\.0\.1:(\d+)/.exec(said())[1]);
    this.agent = { ...agent, port };
    onTestFinished(async () => {
      await this.#tidy();
      for (const value of [...Object.values(PLANTED), this.pairing.token]) expect(said()).not.toContain(value);
    });
    return this.agent;
  }

  /** Pairs a new agent, grants it two origins, and has it open a page. `FOREIGN/` and `CROSS/` are as in the suite. */
  async begin(html, { pages = {}, advanced = false } = {}) {
    const { main, second, foreign } = this.site.origins;
    const agent = await this.startAgent();
    await this.panel.pair(this.pairing.token, agent.port);
    await this.panel.grant([main, second]);
    await this.panel.shows("#status", "Ready");
    if (advanced) await this.turnDebugger(true);
    const resources = { ...pages };
    this.folder = this.site.publish(resources);
    const places = { SECOND: second, FOREIGN: foreign, CROSS: foreign.replace("127.0.0.1", CROSS_SITE_HOST) };
    resources[""] = html.replace(/(SECOND|FOREIGN|CROSS)\//g, (_, name) => places[name] + this.folder.path);
    this.url = main + this.folder.path;
    await until(() => agent.ok("tabs", { action: "list" }));
    return { ...agent, first: await agent.ok("navigate", { url: this.url }) };
  }

  async tools() {
    return (await this.agent.client.listTools(undefined, { cacheMode: "bypass" })).tools.map(({ name }) => name);
  }

  async turnDebugger(on) {
    await this.panel.click("#advanced");
    await until(async () => expect((await this.tools()).includes("browser_take_screenshot")).toBe(on));
  }

  /** Runs a function with the extension's privileges, given the agent's tab. */
  async withTab(action) {
    const [tab] = await this.panel.page.evaluate((url) => chrome.tabs.query({ url: `${url}*` }), this.url);
    return this.panel.page.evaluate(action, tab);
  }

  badge() {
    return this.withTab(({ id }) => chrome.action.getBadgeText({ tabId: id }));
  }

  /** Chrome answers this command itself, and only for a debugger of this extension. */
  isAttached() {
    return this.withTab(({ id }) =>
      chrome.debugger.sendCommand({ tabId: id }, "Page.getNavigationHistory").then(
        () => true,
        ({ message }) => !/not attached/.test(message),
      ),
    );
  }

  /** Ends once Chrome has stored that state of control. */
  stored(control) {
    const read = () => this.panel.page.evaluate(() => chrome.storage.local.get("settings"));
    return until(async () => expect(await read()).toMatchObject({ settings: { control } }));
  }

  /** Real input in the agent's tab, from outside the extension. */
  async input(method, params) {
    const target = await this.browser.waitForTarget((each) => each.url() === this.url);
    const session = await target.createCDPSession();
    await session.send(method, params);
    await session.detach();
  }

  /** As Chrome does to an idle one. The panel starts the next. */
  async stopWorker() {
    await (await (await workerOf(this.browser)).worker()).close();
  }

  async #tidy() {
    const { panel } = this;
    await panel.page.bringToFront();
    await panel.page.evaluate(async () => {
      for (const button of document.querySelectorAll("#grants button, #switches :checked, #unpair")) button.click();
      const tabs = await chrome.tabs.query({ url: "http://127.0.0.1/*" });
      await chrome.tabs.remove(tabs.map(({ id }) => id));
    });
    await panel.shows("#connection-status", "Not paired");
    if ((await panel.text("#pause")) === "Resume") await panel.click("#pause");
    await panel.shows("#status", "Offline");
  }
}

/** One Chrome for a file's tests. */
export function personWith(profile) {
  const person = new Person();
  beforeAll(async () => {
    person.installation = await install(profile, { throttles: true });
    const file = join(person.installation.folder, "../pairing.json");
    person.pairing = { file, token: (await stillpage(["pair", "--pairing-file", file])).stdout.trim() };
    person.site = await startSite();
    await person.startChrome();
  });
  afterAll(async () => {
    await person.quitChrome?.();
    await person.installation.remove();
    person.site.stop();
  });
  person.startChrome = async () => {
    person.browser = await new Promise((resolve, reject) => {
      const hold = (browser) =>
        new Promise((quit) => {
          person.quitChrome = () => {
            quit();
            return running;
          };
          resolve(browser);
        });
      const running = person.installation.run(hold).catch(reject);
    });
    person.panel = await openPanel(person.browser);
  };
  return person;
}
