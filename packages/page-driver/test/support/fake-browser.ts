// A tab host that does nothing but record, over a tree that the test writes and may change at any time.
import type { Call, Capabilities, PageDocument, PageNode } from "../../src/index.js";
import { type AgentOptions, agentOn } from "./agent.js";
import { FakeClock } from "./clock.js";

export const ORIGIN = "https://app.test";

const TAGS = { textbox: "input", checkbox: "input", link: "a", Iframe: "iframe" };

/** Its id is its name. */
export function node(role: string, name: string, attributes = {}, more = {}): PageNode {
  return { role, name, element: { id: name, tag: TAGS[role] ?? role, attributes }, children: [], ...more };
}

export function documentOf(nodes: PageNode[], more: Partial<PageDocument> = {}) {
  const controls = nodes.flatMap(({ element }) =>
    /input|button/.test(element?.tag) ? { ...element, form: element.attributes.form } : [],
  );
  const forms = [{ id: "form", tag: "form", attributes: { method: "post", action: "/save" } }];
  return { url: `${ORIGIN}/`, origin: ORIGIN, nodes, controls, forms, frames: [], focus: "document", ...more };
}

export function fakeBrowser(nodes: PageNode[], capabilities: Partial<Capabilities> = {}) {
  const browser = {
    page: documentOf(nodes),
    document: 1,
    /** Input, and what became of tabs. */
    log: [] as string[],
    call: undefined as Call,
    host: {
      capabilities: {
        adapter: "cdp",
        input: "trusted",
        screenshots: true,
        requests: "unobserved",
        console: false,
        dialogs: true,
        upload: false,
        secrets: false,
        html: false,
        ...capabilities,
      },
      open: async () => browser.tab,
    },
    tab: {
      location: async () => ({ url: browser.page.url, title: "Title", document: browser.document }),
      use(call, run) {
        browser.call = call;
        return run(browser.adapter);
      },
      navigate: async (url) => void browser.log.push(`navigate ${url}`),
      settle: async () => true,
      takeEvents: () => [],
      close: async () => void browser.log.push("close"),
      release: async () => void browser.log.push("release"),
    },
    adapter: {
      name: "cdp",
      tree: async () => structuredClone(browser.page),
      aim: async (id) => ({
        point: { x: 1, y: 1 },
        hit: [browser.page.nodes.find(({ element }) => element?.id === id).element],
      }),
      measure: async (ids) => ({
        viewport: { x: 0, y: 0, width: 100, height: 100 },
        boxes: ids.map(() => [{ x: 10, y: 10, width: 5, height: 5 }]),
      }),
      capture: async () => ({ width: 200, height: 200, data: new Uint8Array(160_000).fill(255) }),
      click: async (id) => void browser.log.push(`click ${id}`),
      async focus(id) {
        if (browser.page.focus !== null)
          browser.page.focus = browser.page.controls.find((control) => control.id === id);
      },
      replaceText: async (id, text) => void browser.log.push(`type ${id} ${text}`),
      press: async (key) => void browser.log.push(`press ${key}`),
    },
  };
  return browser;
}

export async function faked(
  nodes: PageNode[],
  { capabilities, ...options }: AgentOptions & { capabilities?: object } = {},
) {
  const browser = fakeBrowser(nodes, capabilities);
  const agent = agentOn(browser.host, new FakeClock(), [ORIGIN], options);
  await agent.ok("open", { url: ORIGIN });
  return { ...agent, browser };
}

export const never = () => new Promise<never>(() => {});
