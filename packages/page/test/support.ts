import { createRealm } from "../src/index.js";

export const URL_OF_PAGE = "https://app.test/page";

export function open(html, options = {}) {
  const realm = createRealm({ url: URL_OF_PAGE, ...options });
  realm.load(`<!doctype html>${html}`);
  return realm;
}

export const logged = (realm) => realm.page().console.map(({ text }) => text);

export const requestsIn = (outputs) => outputs.filter(({ type }) => type === "request").map(({ record }) => record);

const TYPES = { js: "text/javascript", css: "text/css", json: "application/json" };

export function responseTo({ id, url }, body, status = 200) {
  const type = TYPES[url.split(".").pop()] ?? "text/html";
  const bytes = typeof body === "string" ? new TextEncoder().encode(body) : body;
  return { type: "response", id, response: { url, status, headers: [["content-type", type]], body: bytes } };
}

/** A Realm with a host that answers only when told to, so that a test chooses the order of arrival. */
export function hosted(html, options = {}) {
  const realm = createRealm({ url: URL_OF_PAGE, network: "host", ...options });
  const waiting = [];
  const apply = (input) => {
    const result = realm.apply(input);
    waiting.push(...requestsIn(result.outputs));
    return result;
  };
  const take = (path) => {
    const index = waiting.findIndex(({ url }) => url === new URL(path, URL_OF_PAGE).href);
    if (index < 0) throw new Error(`The page has not asked for ${path}`);
    return waiting.splice(index, 1)[0];
  };
  apply({ type: "load", body: `<!doctype html>${html}` });
  return {
    realm,
    apply,
    waiting: () => waiting.map(({ url }) => url.replace("https://app.test", "")),
    answer: (path, body, status = 200) => apply(responseTo(take(path), body, status)),
    refuse: (path) => apply({ type: "failure", id: take(path).id, state: "refused", reason: "not allowed" }),
  };
}
