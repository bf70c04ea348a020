// A Realm is driven directly, as a Session has no popups and no view of the accessibility tree. Nothing here waits for
// real time, so a test that times out costs nothing and the machine's load changes no result.
import {
  createEngineCache,
  createRealm,
  type HostResponse,
  type InspectCommand,
  type InspectReply,
  type Realm,
  type RealmInput,
  type RealmOutput,
  type RequestRecord,
} from "@stillpage/page";
import type { Site } from "../support/static-server.js";
import {
  BINDING,
  type Described,
  type DeviceInput,
  type DrivenTab,
  Driver,
  type PageMessage,
  type PointerDevice,
  VIEWPORT,
} from "./driver.js";
import { HOST, noResults, readResults, type TestResult } from "./results.js";

const ORIGIN = `http://${HOST}`;
/** Past the harness's long timeout. */
const MAX_PAGE_MS = 65_000;
/** For a page that makes requests or timers without end while its clock stands still. */
const MAX_TURNS = 100_000;
/** The page time that one input takes. Tests count on a frame being drawn during WebDriver's round trip. */
const INPUT_MS = 17;

const cache = createEngineCache();

class StillpageTab implements DrivenTab {
  /** The page's errors and the engine's notes, to explain a failure. */
  readonly log: string[] = [];
  private readonly realm: Realm;
  private readonly driver = new Driver(this);
  private readonly outputs: RealmOutput[] = [];
  private readonly requests: RequestRecord[] = [];
  private calls = 0;

  constructor(
    private readonly site: Site,
    webFonts: boolean,
  ) {
    this.realm = createRealm({ viewport: VIEWPORT, network: "host", inspect: true, webFonts, cache });
  }

  async run(id: string): Promise<TestResult> {
    const device = { viewport: VIEWPORT, userAgent: "Mozilla/5.0 (compatible; Stillpage)" };
    this.inspect({ op: "setUp", frame: 1, setup: { device, scripts: [], bindings: [{ name: BINDING }] } });
    this.show(1, `${ORIGIN}/${id}`);
    for (let turn = 0; turn < MAX_TURNS && this.realm.now < MAX_PAGE_MS; turn++) {
      for (const output of this.outputs.splice(0)) {
        if (output.type !== "inspector" || output.event.kind !== "binding") continue;
        const message: PageMessage = JSON.parse(output.event.payload);
        if (message.type === "results") return readResults(message);
        await this.driver.answer(output.event.context, message);
      }
      if (this.outputs.length > 0) continue;
      const request = this.requests.shift();
      const ms = this.realm.nextTimerIn;
      if (request !== undefined) this.respond(request);
      else if (ms !== null) this.apply({ type: "advance", ms, untilRequest: true });
      else break;
    }
    return noResults("the harness never reported");
  }

  async input(input: DeviceInput, device: PointerDevice): Promise<void> {
    if (device !== "mouse") throw new Error(`Stillpage has no ${device} input`);
    const { error } = this.apply(input);
    if (error !== undefined) throw new Error(error.message);
    this.apply({ type: "advance", ms: INPUT_MS, untilRequest: true });
  }

  async describe(context: number, source: string): Promise<Described> {
    const handle = this.inspect({ op: "evaluate", context, source })?.value?.handle ?? 0;
    const view = this.realm.view();
    const node = view.nodeOfHandle(handle);
    const { role = "none", name = "" } = view.accessibility(view.frameOf(node)).get(node) ?? {};
    return { role, name };
  }

  async evaluate(context: number, source: string): Promise<void> {
    this.inspect({ op: "evaluate", context, source });
  }

  private inspect(command: InspectCommand): InspectReply | undefined {
    const call = ++this.calls;
    for (const output of this.apply({ type: "inspect", call, command }).outputs) {
      if (output.type === "inspector" && output.event.kind === "reply" && output.event.call === call)
        return output.event.reply;
    }
  }

  private apply(input: RealmInput): ReturnType<Realm["apply"]> {
    const result = this.realm.apply(input);
    if (result.error !== undefined) this.log.push(result.error.message);
    for (const output of result.outputs) {
      if (output.type === "inspector") this.outputs.push(output);
      else if (output.type === "error") this.log.push(`${output.error.name}: ${output.error.message}`);
      else if (output.type === "console") this.log.push(`console: ${output.message.text}`);
      else if (output.type === "unsupported") this.log.push(`unsupported: ${output.feature}`);
      else if (output.type === "request" && output.record.blocking) this.respond(output.record);
      else if (output.type === "request") this.requests.push(output.record);
    }
    return result;
  }

  private fetch(url: string): HostResponse {
    const file = this.site(new URL(url).pathname);
    const headers = [["content-type", file?.type ?? "text/plain"] as const, ...(file?.headers ?? [])];
    const [status, statusText] = file === null ? [404, "Not Found"] : [200, "OK"];
    return { url, status, statusText, headers, body: file?.body ?? new Uint8Array() };
  }

  private show(tab: number, url: string, referrer = ""): void {
    const { body, headers } = this.fetch(url);
    this.apply({ type: "load", tab, url, body, headers, context: { referrer } });
  }

  private respond({ id, url, kind, destination, frame, newTab, referrer }: RequestRecord): void {
    if (!url.startsWith(`${ORIGIN}/`) || newTab || kind === "download")
      this.apply({ type: "failure", id, state: "refused", reason: "the runner does not serve it" });
    else if (destination === "document") this.show(frame, url, referrer);
    else this.apply({ type: "response", id, response: { ...this.fetch(url), context: { referrer } } });
  }
}

export async function runInStillpage(
  site: Site,
  id: string,
  webFonts = false,
): Promise<TestResult & { readonly log: string[] }> {
  const tab = new StillpageTab(site, webFonts);
  const result = await tab.run(id).catch((error: Error) => noResults(`a fault: ${error.stack}`));
  return { ...result, log: tab.log };
}
