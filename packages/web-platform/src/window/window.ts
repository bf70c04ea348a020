import { connectHost, elementState, fixUpFocus } from "@stillpage/dom-events";
import { Document, resolveUrl, SelectorQuery } from "@stillpage/html-parser";
import type { Global, Tracer, Value } from "@stillpage/js-interpreter";
import type { Layout, StyleEngine } from "@stillpage/layout";
import { CustomElementRegistry } from "../custom-elements/registry.js";
import { traceNode } from "../dom/metering.js";
import { nodeData } from "../dom/node-data.js";
import { inlineHandlerObserver } from "../events/index.js";
import type { World } from "../idl/world.js";
import { DocumentLoader } from "../loading/document-loader.js";
import type { Frame } from "../navigation/frame.js";
import { Location } from "../navigation/location.js";
import type { Ability } from "../navigation/sandbox.js";
import { SessionHistory } from "../navigation/session-history.js";
import type { PageError } from "../protocol/outputs.js";
import type { DocumentContext } from "../protocol/records.js";
import { CookieView } from "../storage/cookies.js";
import type { StorageKind } from "../storage/shelves.js";
import type { Storage } from "../storage/storage.js";
import { createGlobalFor } from "./global-object.js";
import { GlobalScope } from "./global-scope.js";
import { createInteractionHost } from "./interaction-host.js";
import { Navigator } from "./navigator.js";
import type { Origin } from "./origin.js";
import { Presentation } from "./presentation.js";

export interface WindowOptions {
  readonly url: string;
  readonly origin: Origin;
  readonly encoding?: string;
  readonly type?: Document["type"];
  readonly contentType?: string;
  readonly referrerPolicy?: string;
  readonly context?: DocumentContext;
  readonly sandbox?: readonly Ability[];
}

/** https://html.spec.whatwg.org/multipage/nav-history-apis.html#the-window-object: one document and its scripts' world. */
export class Window extends GlobalScope {
  declare readonly document: Document;
  readonly referrer: string;
  /** What this document may not do. */
  readonly sandbox: readonly Ability[];
  readonly timeOrigin: number;
  readonly global: Global;
  readonly selectors = new SelectorQuery(elementState);
  readonly customElements = new CustomElementRegistry(this);
  readonly presentation: Presentation;
  readonly loader: DocumentLoader;
  readonly navigator = new Navigator(this);
  readonly location = new Location(this);
  readonly history: SessionHistory;
  readonly cookies: CookieView;
  readonly storages: Partial<Record<StorageKind, Storage>> = {};
  /** `window.status`, which no browser shows any more. */
  status = "";
  referrerPolicy: string;
  /** The response's `Last-Modified` header. */
  lastModified: string | null = null;
  /** False once the document has been left, or its frame removed. */
  isActive = true;
  private readonly isolatedGlobals = new Map<World, Global>();

  constructor(
    readonly frame: Frame,
    { url, origin, encoding, type, contentType, referrerPolicy = "", context = {}, sandbox = [] }: WindowOptions,
  ) {
    super(
      frame.group,
      origin,
      new Document({
        url,
        encoding,
        type,
        contentType,
        family: frame.group.family,
        scripting: !sandbox.includes("scripts"),
      }),
    );
    this.sandbox = sandbox;
    this.referrer = context.referrer ?? "";
    this.referrerPolicy = referrerPolicy;
    this.timeOrigin = this.group.loop.now;
    this.history = new SessionHistory(this, context.history);
    this.cookies = new CookieView(this, context.cookies ?? "");
    this.group.storage.admit(origin, context);

    nodeData(this.document).window = this;
    this.document.registry = "global";
    this.document.observers.push(
      this.group.mutations,
      this.group.slots,
      this.group.customElementObserver,
      inlineHandlerObserver,
    );
    connectHost(this.document, createInteractionHost(this));
    this.presentation = new Presentation(this);
    this.loader = new DocumentLoader(this);
    this.global = createGlobalFor(this, this.group.mainWorld);
  }

  get styles(): StyleEngine {
    return this.presentation.styles;
  }

  get layout(): Layout {
    return this.presentation.layout;
  }

  get window(): Window {
    return this;
  }

  get url(): string {
    return this.document.url;
  }

  get baseUrl(): string {
    return this.document.baseUrl;
  }

  /** What this document's requests name as their referrer. */
  get referrerUrl(): string {
    const { url } = this.document;
    return url.startsWith("about:") ? (this.frame.parent?.window.referrerUrl ?? "") : url;
  }

  /** An isolated world's global is made on first use. */
  globalIn(world: World): Global {
    if (world.isMain) return this.global;
    const global = this.isolatedGlobals.get(world) ?? createGlobalFor(this, world);
    this.isolatedGlobals.set(world, global);
    return global;
  }

  resolveUrl(address: string): URL | null {
    return resolveUrl(this.document, address);
  }

  errorWentUnhandled(error: PageError, value: Value): void {
    this.group.embedder.observer?.exceptionThrown(this, value, error);
  }

  override updateRendering(ranCallbacks: boolean): void {
    fixUpFocus(this.document);
    this.group.observations.update(this, ranCallbacks);
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    tracer.visit([...this.isolatedGlobals.values()]);
    tracer.visit(this.history);
    tracer.visit(this.customElements);
    tracer.visit([this.presentation.mediaLists, this.presentation.timeline]);
    traceNode(this.document, tracer);
  }
}
