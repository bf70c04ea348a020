// Whatever one client sends, it gets one reply and no internal error, and the server goes on serving.
import { setImmediate } from "node:timers/promises";
import { type CdpConnection, type CdpServer, createCdpServer } from "@stillpage/cdp-facade";
import { createBrowserHost, createProfile } from "@stillpage/host-egress";
import { createEngineCache } from "@stillpage/page";
import fc from "fast-check";
import { ID_NAMES, ID_REFERENCE, leadIn, METHODS, parametersOf } from "../generators/cdp.js";
import { damaged, words } from "../generators/grammar.js";
import { oddValue } from "../generators/json.js";
import { memoryEgress, ORIGIN } from "../site.js";
import { ensure, ensureSame, type Target } from "../target.js";

const INTERNAL_ERROR = -32603;
const NOT_IMPLEMENTED = -32601;
/** Only a module that loads on first use takes real time. A reply that is this late will never come. */
const PATIENCE_MS = 10_000;

interface Message {
  readonly id?: number;
  readonly method?: string;
  readonly params?: { readonly entry?: { readonly text: string }; readonly context?: { readonly id: number } };
  readonly result?: Readonly<Record<string, unknown>>;
  readonly error?: { readonly code: number; readonly message: string };
}

class Client {
  readonly replies: Message[] = [];
  readonly faults: string[] = [];
  readonly #ids = new Map<string, unknown[]>(ID_NAMES.map((name) => [name, []]));
  readonly connection: CdpConnection;
  sessionId: unknown;
  isOpen = true;
  lastId = 0;

  constructor(server: CdpServer) {
    const close = (): void => {
      this.isOpen = false;
    };
    this.connection = server.connect({ send: (text) => this.#hear(text), close });
  }

  /** Gives the command's id. */
  send(method: string, params: unknown = {}, sessionId = this.sessionId): number {
    const withIds = (_: string, value: unknown): unknown => {
      const [, name, back] = (typeof value === "string" && ID_REFERENCE.exec(value)) || [];
      const given = this.#ids.get(name) ?? [];
      return given.length > 0 ? given.at(-1 - (Number(back) % given.length)) : value;
    };
    this.connection.receive(JSON.stringify({ id: ++this.lastId, method, params, sessionId }, withIds));
    return this.lastId;
  }

  async call(method: string, params?: unknown): Promise<Message> {
    const id = this.send(method, params);
    for (const end = Date.now() + PATIENCE_MS; Date.now() < end; ) {
      await setImmediate();
      const reply = this.replies.find((each) => each.id === id);
      if (reply !== undefined) return reply;
    }
    throw new Error(`${method} gets no reply`);
  }

  async openPage(path: string): Promise<void> {
    const { result } = await this.call("Target.createTarget", { url: "about:blank" });
    this.sessionId = (await this.call("Target.attachToTarget", { ...result, flatten: true })).result?.sessionId;
    for (const domain of words("Page Runtime Network Log DOM CSS")) this.send(`${domain}.enable`);
    await this.call("Page.navigate", { url: ORIGIN + path });
  }

  #hear(text: string): void {
    const message: Message = JSON.parse(text, (key, value) => {
      if (key === "entries") this.#ids.get("entryId")?.push(...[value].flat().map((entry) => entry?.id));
      const given = this.#ids.get(key);
      if (given?.includes(value) === false) given.push(value);
      return value;
    });
    if (message.method === undefined) this.replies.push(message);
    if (message.params?.context !== undefined) this.#ids.get("executionContextId")?.push(message.params.context.id);
    if (message.error?.code === INTERNAL_ERROR) this.faults.push(message.error.message);
    if (/InternalError|fault in Stillpage/i.test(message.params?.entry?.text ?? "")) this.faults.push(text);
  }
}

const cache = createEngineCache();

/** Its clock moves only when it is told to, so that a seed gives the same run. */
async function startServer(faults: string[]): Promise<{ server: CdpServer; pass(ms: number): Promise<void> }> {
  const profile = createProfile();
  // Loads the cookie jar now, which would otherwise come in at some step or other.
  await profile.cookies.add([]);
  const timers = new Set<{ readonly due: number; readonly callback: () => void }>();
  let [now, seeds] = [0, 0];
  const server = createCdpServer({
    ...createBrowserHost({ egress: memoryEgress(), profile, realmOptions: { cache, limits: { step_budget: 1e6 } } }),
    now: () => now,
    randomSeed: () => String(seeds++),
    setTimer(ms, callback) {
      const timer = { due: now + ms, callback };
      timers.add(timer);
      return () => void timers.delete(timer);
    },
  });
  async function pass(ms: number): Promise<void> {
    await setImmediate();
    now += ms;
    for (const timer of [...timers]) {
      try {
        if (timer.due <= now && timers.delete(timer)) timer.callback();
      } catch (error) {
        faults.push(`A timer throws: ${error}`);
      }
    }
  }
  return { server, pass };
}

/** A command to the page or to the browser, or any text. */
type Step = readonly [method: string, params: unknown, to: "page" | "browser"] | string;

let steps: fc.Arbitrary<Step[]>;

export const cdp: Target<Step[]> = {
  async prepare() {
    const { server } = await startServer([]);
    const client = new Client(server);
    // Parameters that are no object are refused before any handler runs.
    for (const method of METHODS) client.send(method, null);
    await setImmediate();
    const known = METHODS.filter((_, at) => client.replies[at].error?.code !== NOT_IMPLEMENTED);
    server.close();
    const often = words(
      "Runtime.evaluate Runtime.callFunctionOn Page.navigate DOM.getDocument Input.dispatchMouseEvent",
    );
    const command = fc.oneof(
      ...[...known, ...often, ...often, ...often].map((method) =>
        fc
          .tuple(parametersOf(method), fc.constantFrom("page", "page", "page", "page", "page", "page", "browser"))
          .map(([params, to]): Step[] => [
            ...leadIn(method).map((step): Step => [...step, "page"]),
            [method, params, to],
          ]),
      ),
    );
    const id = fc.oneof(
      fc.constant(-5),
      oddValue.filter((each) => !Number.isInteger(each)),
    );
    const method = fc.oneof(fc.constant("Target.getTargets"), oddValue);
    const envelope = fc.record({ id, method, params: oddValue, sessionId: oddValue }, { requiredKeys: [] });
    const text = damaged(
      fc.oneof(envelope, oddValue).map((each) => JSON.stringify(each)),
      words('{ ] " , \\'),
    );
    steps = fc
      .array(fc.oneof({ weight: 20, arbitrary: command }, fc.tuple(text)), { maxLength: 30, size: "max" })
      .map((groups) => groups.flat());
  },
  get cases() {
    return steps;
  },
  show: (list) => list.map((step) => JSON.stringify(step)).join("\n"),
  async check(list) {
    const faults: string[] = [];
    const onRejection = (error: unknown): number => faults.push(`A promise is rejected: ${(error as Error).stack}`);
    process.on("unhandledRejection", onRejection);
    const { server, pass } = await startServer(faults);
    try {
      const client = new Client(server);
      await client.openPage("/");
      await pass(10);
      client.send("DOM.getDocument", { depth: -1, pierce: true });
      client.send("Runtime.evaluate", { expression: "document.forms[0]" });
      for (const step of list) {
        await pass(4);
        if (!client.isOpen) break;
        const before = client.replies.length;
        if (typeof step === "string") client.connection.receive(step);
        else client.send(step[0], step[1], step[2] === "page" ? client.sessionId : "");
        await setImmediate();
        ensure(typeof step !== "string" || client.replies.length > before, "A malformed message gets no reply");
        const [fault] = [...client.faults, ...faults];
        ensure(fault === undefined, `${typeof step === "string" ? "A message" : step[0]}: ${fault}`);
      }
      // A command may wait for a dialog or a promise, but not beyond the end of its page.
      if (client.isOpen) for (const { id } of server.targets()) client.send("Target.closeTarget", { targetId: id }, "");
      for (let turn = 0; turn < 5; turn++) await pass(1000);
      const isWaiting = (): boolean =>
        client.isOpen && client.replies.filter(({ id = 0 }) => id > 0).length < client.lastId;
      for (const end = Date.now() + PATIENCE_MS; isWaiting() && Date.now() < end; ) await pass(1);
      for (let id = 1; id <= client.lastId && client.isOpen; id++) {
        const count = client.replies.filter((each) => each.id === id).length;
        ensure(count === 1, `A command gets ${count} replies`, `id ${id}`);
      }

      const next = new Client(server);
      client.connection.close();
      await next.openPage("/next");
      await pass(10);
      const { result } = await next.call("Runtime.evaluate", { expression: "document.title" });
      ensureSame(result, { result: { type: "string", value: "Next" } }, "The next client is not served");
      ensureSame([...client.faults, ...faults], [], "Closing causes an internal error");
    } finally {
      server.close();
      process.off("unhandledRejection", onRejection);
    }
  },
};
