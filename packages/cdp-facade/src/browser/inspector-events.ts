// A Realm's news of frames, documents, contexts and scripts, as the events of the Page, Runtime and Target domains.
import type { InspectorEvent, PageError } from "@stillpage/page";
import type { Protocol } from "../protocol/types.js";
import { toProtocolDrag } from "./drag-data.js";
import { Frame } from "./frame.js";
import type { RealmRun } from "./realm-run.js";
import { describeContext, exceptionDetails, remoteObject, stackTrace } from "./remote-objects.js";
import type { Tab } from "./tab.js";

type Event<Kind extends InspectorEvent["kind"]> = Extract<InspectorEvent, { kind: Kind }>;

const CONSOLE_TYPES: Readonly<Record<string, string>> = {
  warn: "warning",
  group: "startGroup",
  groupCollapsed: "startGroupCollapsed",
};

export class InspectorEvents {
  private readonly newTabs: [tab: Tab, opener: Tab][] = [];
  private readonly retitled = new Set<Tab>();
  /** Waits for the contexts that follow a document. */
  private onShown: (() => void) | undefined;

  constructor(private readonly run: RealmRun) {}

  handle(event: InspectorEvent): void {
    const { run } = this;
    if (event.kind === "reply") {
      run.settleCall(event.call, event.reply);
    } else if (event.kind === "frameAttached") {
      this.attach(event);
    } else if ("frame" in event) {
      const frame = run.frames.get(event.frame);
      if (frame !== undefined) this.handleForFrame(frame, event);
    } else {
      const tab = run.contexts.get(event.context)?.frame.tab;
      if (tab !== undefined) this.handleForContext(tab, event);
    }
  }

  /** Called after each input's outputs. Only then is it known whether a new tab is on its way to a page. */
  flush(): void {
    this.finishShowing();
    const { browser } = this.run;
    for (const [tab, opener] of this.newTabs.splice(0)) {
      tab.awaitsFirstPage = tab.mainFrame.navigation !== null;
      opener.tellOfPopup(tab.mainFrame.navigation?.request.url ?? "about:blank");
      if (!tab.isClosed) browser.announce(tab);
    }
    for (const tab of this.run.isBlocked ? [] : this.retitled) {
      this.retitled.delete(tab);
      if (tab.isClosed || tab.run !== this.run) continue;
      const { title } = this.run.view().document(tab.mainFrame.number);
      if (title === tab.history.current.title) continue;
      tab.history.current.title = title;
      browser.tellWatchers("Target.targetInfoChanged", { targetInfo: tab.info });
    }
  }

  noteTitle(tab: Tab): void {
    this.retitled.add(tab);
  }

  /** A limit or a fault reaches clients as an uncaught error, so that none takes a stopped script for a finished one. */
  reportEngineError({ name, message, url, line = 1, column = 1 }: PageError): void {
    const exception = {
      type: "object",
      subtype: "error",
      className: name,
      description: `${name}: ${message}`,
    } as const;
    const details = {
      exceptionId: 0,
      text: "Uncaught",
      url,
      lineNumber: line - 1,
      columnNumber: column - 1,
      exception,
    };
    for (const tab of this.run.tabs) this.throwIn(tab, details);
  }

  private throwIn(tab: Tab, details: Protocol.Runtime.ExceptionDetails): void {
    tab.emitAndKeep("Runtime", "Runtime.exceptionThrown", {
      timestamp: tab.browser.host.now(),
      exceptionDetails: details,
    });
  }

  /** Called at the first output after a document and its contexts. */
  finishShowing(): void {
    this.onShown?.();
    this.onShown = undefined;
  }

  private attach({ frame: number, parent: parentNumber, opener: openerNumber }: Event<"frameAttached">): void {
    const { run } = this;
    const { browser } = run;
    const parent = run.frames.get(parentNumber ?? -1);
    const opener = run.frames.get(openerNumber ?? -1)?.tab;
    if (parent !== undefined) {
      const frame = new Frame(parent.tab, browser.newId(), number, parent);
      run.frames.set(number, frame);
      parent.tab.emit("Page", "Page.frameAttached", { frameId: frame.id, parentFrameId: parent.id });
    } else if (opener === undefined || browser.isFull) {
      opener?.log("warning", `A new tab was closed at once: there are ${browser.maxPages} pages already`);
      run.instruct({ op: "close", frame: number });
    } else {
      const shared = { run, frame: number };
      this.newTabs.push([browser.createTab({ context: run.context, owner: opener.owner, opener, shared }), opener]);
    }
  }

  private handleForFrame(frame: Frame, event: Extract<InspectorEvent, { frame: number }>): void {
    const { run } = this;
    const { tab } = frame;
    switch (event.kind) {
      case "document":
        this.showDocument(frame, event);
        break;
      case "context": {
        const context = { number: event.context, frame, world: event.world };
        run.contexts.set(context.number, context);
        tab.emit("Runtime", "Runtime.executionContextCreated", { context: describeContext(run, context) });
        break;
      }
      case "documentOpened":
        frame.restartLifecycle();
        break;
      case "dragIntercepted":
        tab.emit("drags", "Input.dragIntercepted", { data: toProtocolDrag(event.data) });
        break;
      case "fileChooser":
        tab.emit("fileChooser", "Page.fileChooserOpened", {
          frameId: frame.id,
          mode: event.multiple ? "selectMultiple" : "selectSingle",
          backendNodeId: run.ids.nodeId(event.node),
        });
        break;
      case "urlChanged":
        frame.url = event.url;
        tab.emit("Page", "Page.navigatedWithinDocument", {
          frameId: frame.id,
          url: event.url,
          navigationType: "other",
        });
        if (frame.parent === null) run.browser.tellWatchers("Target.targetInfoChanged", { targetInfo: tab.info });
        break;
      case "frameDetached":
        this.dropContexts(frame);
        run.frames.delete(frame.number);
        if (frame.parent === null) tab.close();
        else frame.detach();
    }
  }

  private showDocument(frame: Frame, { url, origin, name, contentType, isInitial }: Event<"document">): void {
    const { tab, arrival } = frame;
    const { browser } = tab;
    this.dropContexts(frame);
    Object.assign(frame, { url, origin, name, mimeType: contentType });
    // A frame's first, empty document may be made while its real one is on the way.
    if (!isInitial) Object.assign(frame, { loaderId: arrival?.loaderId ?? browser.newId(), arrival: null });
    if (frame.parent === null) {
      tab.history.record(isInitial ? "push" : (arrival?.move ?? "push"), url, frame.loaderId);
      tab.network.dropBodies((requestId) => requestId !== frame.loaderId);
      tab.awaitsFirstPage = false;
      tab.messages = [];
      tab.emit("Runtime", "Runtime.executionContextsCleared", undefined);
      tab.emit("DOM", "DOM.documentUpdated", undefined);
    }
    if (!isInitial) frame.restartLifecycle();
    tab.emit("Page", "Page.frameNavigated", { frame: frame.description, type: "Navigation" });
    if (frame.parent === null && browser.tabs.has(tab.id) && !isInitial)
      browser.tellWatchers("Target.targetInfoChanged", { targetInfo: tab.info });
    this.onShown = isInitial ? () => frame.becomeBlank() : arrival?.onShown;
  }

  private dropContexts(frame: Frame): void {
    const { run } = this;
    run.failCallsIn(frame);
    for (const context of run.contexts.values()) {
      if (context.frame !== frame) continue;
      run.contexts.delete(context.number);
      const { id, uniqueId } = describeContext(run, context);
      frame.tab.emit("Runtime", "Runtime.executionContextDestroyed", {
        executionContextId: id,
        executionContextUniqueId: uniqueId,
      });
    }
  }

  private handleForContext(tab: Tab, event: Event<"console" | "exception" | "binding">): void {
    const { run } = this;
    const executionContextId = run.ids.contextId(event.context);
    if (event.kind === "exception") {
      this.throwIn(tab, exceptionDetails(run, event.context, event.exception));
    } else if (event.kind === "binding") {
      const { name, payload } = event;
      for (const session of tab.sessions)
        if (session.bindingNames.has(name))
          session.emit("Runtime.bindingCalled", { name, payload, executionContextId });
    } else {
      tab.emitAndKeep("Runtime", "Runtime.consoleAPICalled", {
        type: (CONSOLE_TYPES[event.method] ?? event.method) as Protocol.Runtime.ConsoleAPICalledEvent["type"],
        args: event.args.map((value) => remoteObject(run, event.context, value)),
        executionContextId,
        timestamp: tab.browser.host.now(),
        stackTrace: stackTrace(event.stack),
      });
    }
  }
}
