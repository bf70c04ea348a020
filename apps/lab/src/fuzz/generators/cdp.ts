// Commands from the protocol's own description, as Puppeteer ships it.
import { createRequire } from "node:module";
import fc from "fast-check";
import { ORIGIN } from "../site.js";
import { choices, words } from "./grammar.js";
import { oddNumber, oddText, oddValue } from "./json.js";

interface Type {
  readonly id?: string;
  readonly name?: string;
  readonly type?: string;
  readonly $ref?: string;
  readonly enum?: readonly string[];
  readonly items?: Type;
  readonly properties?: readonly Type[];
  readonly optional?: boolean;
}

interface Domain {
  readonly domain: string;
  readonly types?: readonly Type[];
  readonly commands: readonly { readonly name: string; readonly parameters?: readonly Type[] }[];
}

const fromPuppeteer = createRequire(createRequire(import.meta.url).resolve("puppeteer-core"));
const DOMAINS: readonly Domain[] = ["browser", "js"].flatMap(
  (part) => fromPuppeteer(`devtools-protocol/json/${part}_protocol.json`).domains,
);

export const METHODS = DOMAINS.flatMap(({ domain, commands }) => commands.map(({ name }) => `${domain}.${name}`));

/** Ids cannot be known beforehand. "$nodeId:2" stands for the third latest that the server has given under that name. */
export const ID_REFERENCE = /^\$(\w+):(\d+)$/;
export const ID_NAMES = words(`nodeId backendNodeId objectId frameId targetId sessionId requestId executionContextId
  browserContextId identifier entryId`);

const SCRIPTS =
  choices(`document.body ¦ [1n, -0, NaN, Symbol(), new Map([[1, {}]]), /a/] ¦ window ¦ frames[0].document ¦ alert(1)
  Promise.reject(document) ¦ new Proxy({}, { ownKeys() { throw 1 } }) ¦ ({ get a() { throw this } }) ¦ (a => a.a = a)({})
  function (a) { return [this, a] } ¦ () => { throw null } ¦ document.querySelector("iframe").remove() ¦ location = "/next"
  open("/next") ¦ document.forms[0].submit() ¦ fetch("/a.css") ¦ history.back() ¦ document.write("a") ¦ close()
  document.documentElement.remove() ¦ document.querySelector("[type=file]") ¦ document.createElement("p") ¦ throw Symbol()`);

/** What a field of this name usually holds. */
const USUAL: readonly (readonly [RegExp, readonly unknown[]])[] = [
  [/^(?:expression|functionDeclaration|source)$/, SCRIPTS],
  [/^(?:url|urls|urlPattern)$/, [`${ORIGIN}/`, `${ORIGIN}/next`, `${ORIGIN}/#a`, `${ORIGIN}/a.css`, "*"]],
  [/^selector$/, words("input iframe * p svg html option")],
  [/html$/i, ["<p>a", "<iframe src=/next></iframe>", "<script>alert(1)</script>", "<td>"]],
  [/^(?:key|code|text)$/, words("a Enter Tab Backspace ArrowLeft")],
  [/^(?:x|y|width|height)$/, [10, 20, 50, 90, 200]],
  [/^(?:name|value|computedStyles)$/, words("a id style type src display")],
  [/^(?:flatten)$/, [true]],
  [/^timezoneId$/, words("UTC Asia/Kolkata")],
  [/^(?:deviceScaleFactor|scale)$/, [0, 1]],
  [/^(?:responseCode)$/, [200, 204, 302, 401]],
];

const evaluate = (expression: string): [string, unknown] => ["Runtime.evaluate", { expression }];

/** What must come first for a method to get past its checks, which chance would seldom arrange. */
export function leadIn(method: string): [method: string, params: unknown][] {
  if (/^Fetch\.\w+Request$/.test(method))
    return [["Fetch.enable", {}], evaluate("fetch('/a.css'), frames[0].location = '/next'")];
  if (method === "Page.handleJavaScriptDialog") return [evaluate("prompt()")];
  if (method === "Runtime.awaitPromise")
    return [evaluate("new Promise((resolve) => setTimeout(resolve, 9, document))")];
  if (method === "Runtime.callFunctionOn") return [evaluate("document.body")];
  if (method === "Target.disposeBrowserContext") return [["Target.createBrowserContext", {}]];
  if (method === "Page.navigateToHistoryEntry") return [["Page.getNavigationHistory", {}]];
  return [];
}

function valuesOf(type: Type, name: string, domain: string, depth: number): fc.Arbitrary<unknown> {
  const idName = name
    .replace(/^contextId$/, "executionContextId")
    .replace(/^promiseO/, "o")
    .replace(/Ids$/, "Id");
  if (type.type !== "array" && ID_NAMES.includes(idName))
    return mostly(
      fc.oneof(fc.constant(0), fc.nat(30)).map((back) => `$${idName}:${back}`),
      fc.oneof(oddNumber, oddText),
    );
  if (type.$ref !== undefined) {
    const [id, home = domain] = type.$ref.split(".").reverse();
    const named = DOMAINS.find((each) => each.domain === home)?.types?.find((each) => each.id === id);
    return valuesOf(named ?? {}, name, home, depth);
  }
  if (type.enum !== undefined) return fc.constantFrom(...type.enum);
  if (type.type === "boolean" && name !== "flatten") return fc.boolean();
  if (type.items !== undefined) return fc.array(valuesOf(type.items, name, domain, depth), { maxLength: 2 });
  if (type.properties !== undefined) return depth > 0 ? fieldsOf(type.properties, domain, depth - 1) : fc.constant({});
  if (type.type === "object") return fc.dictionary(oddText, mostly(oddText, oddValue), { maxKeys: 2 });
  const odd = type.type === "string" ? oddText : type.type === "any" ? oddValue : oddNumber;
  const usual = USUAL.find(([pattern]) => pattern.test(name))?.[1];
  return usual === undefined ? odd : mostly(fc.constantFrom(...usual), odd);
}

function mostly(usual: fc.Arbitrary<unknown>, rare: fc.Arbitrary<unknown>, weight = 5): fc.Arbitrary<unknown> {
  return fc.oneof({ weight, arbitrary: usual }, rare);
}

function fieldsOf(fields: readonly Type[], domain: string, depth: number): fc.Arbitrary<unknown> {
  // Of the ways to name what a command is about, one must be given.
  const subject = fields.find(({ name, optional }) => optional && (name === "nodeId" || name === "objectId"));
  const entries = fields.map((field) => {
    const value = mostly(valuesOf(field, field.name ?? "", domain, depth), oddValue, 40);
    // With many optional fields all set, one of them would nearly always be refused.
    if (field === subject) return [field.name, mostly(value, fc.constant(undefined))];
    return [field.name, mostly(fc.constant(undefined), value, field.optional ? Math.ceil(fields.length / 2) : 0)];
  });
  return fc.record(Object.fromEntries(entries), { noNullPrototype: true });
}

export function parametersOf(method: string): fc.Arbitrary<unknown> {
  const [domain, name] = method.split(".");
  const command = DOMAINS.find((each) => each.domain === domain)?.commands.find((each) => each.name === name);
  return fieldsOf(command?.parameters ?? [], domain, 2);
}
