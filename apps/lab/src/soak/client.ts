import { once } from "node:events";
import { WebSocket } from "ws";

/** A reply or an event that takes longer than this counts as a hang. */
const PATIENCE_MS = 60_000;

type Fields = Record<string, unknown>;

interface Message {
  readonly id?: number;
  readonly method?: string;
  readonly params?: Fields;
  readonly result?: Fields;
  readonly error?: { readonly message: string };
}

/** A bare client of the DevTools protocol, which can be cut off at any point. */
export class Client {
  /** The page that commands go to, once there is one. */
  private sessionId: string | undefined;
  private lastId = 0;
  private readonly listeners = new Set<(message: Message | null) => void>();

  private constructor(private readonly socket: WebSocket) {
    socket.on("message", (data) => this.tell(JSON.parse(String(data))));
    socket.on("close", () => this.tell(null));
    // A close follows, which fails whatever waits.
    socket.on("error", () => undefined);
  }

  /** Connects, and opens a page with the domains that Playwright and Puppeteer enable. */
  static async open(url: string, ownContext: boolean): Promise<Client> {
    const socket = new WebSocket(url, { handshakeTimeout: PATIENCE_MS });
    await once(socket, "open");
    const client = new Client(socket);
    const context = ownContext ? await client.call("Target.createBrowserContext", { disposeOnDetach: true }) : {};
    const { targetId } = await client.call("Target.createTarget", { url: "about:blank", ...context });
    const { sessionId } = await client.call("Target.attachToTarget", { targetId, flatten: true });
    client.sessionId = sessionId as string;
    await Promise.all(["Page", "Runtime", "Network", "Log"].map((domain) => client.call(`${domain}.enable`)));
    return client;
  }

  /** Sends a command, and waits for nothing. */
  post(method: string, params: Fields = {}): number {
    this.socket.send(JSON.stringify({ id: ++this.lastId, method, params, sessionId: this.sessionId }));
    return this.lastId;
  }

  async call(method: string, params: Fields = {}): Promise<Fields> {
    const sent = this.post(method, params);
    const { result = {}, error } = await this.next(method, ({ id }) => id === sent);
    if (error !== undefined) throw new Error(`${method}: ${error.message}`);
    return result;
  }

  async event(name: string): Promise<Fields> {
    return (await this.next(name, ({ method }) => method === name)).params ?? {};
  }

  async evaluate(expression: string): Promise<unknown> {
    const reply = await this.call("Runtime.evaluate", { expression, returnByValue: true, awaitPromise: true });
    if (reply.exceptionDetails) throw new Error(`${expression}: ${JSON.stringify(reply.exceptionDetails)}`);
    return (reply.result as Fields).value;
  }

  async load(url: string): Promise<void> {
    await Promise.all([this.event("Page.loadEventFired"), this.call("Page.navigate", { url })]);
  }

  /** Sends the first part of a message, and never the rest. */
  postFragment(): void {
    this.socket.send('{"id":0,"method":"Page.nav', { fin: false });
  }

  /** Ends the connection with no closing handshake, once what was posted has been written. */
  async drop(): Promise<void> {
    await new Promise((resolve) => this.socket.ping(undefined, undefined, resolve));
    this.socket.terminate();
  }

  private tell(message: Message | null): void {
    for (const listener of this.listeners) listener(message);
  }

  private next(what: string, isIt: (message: Message) => boolean): Promise<Message> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`A hang: no ${what} in ${PATIENCE_MS} ms`)), PATIENCE_MS);
      const listener = (message: Message | null): void => {
        if (message !== null && !isIt(message)) return;
        clearTimeout(timer);
        this.listeners.delete(listener);
        if (message === null) reject(new Error(`The connection closed before ${what}`));
        else resolve(message);
      };
      this.listeners.add(listener);
    });
  }
}
