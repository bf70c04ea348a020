// From markup to the `load` event: https://html.spec.whatwg.org/multipage/parsing.html#the-end

import { fire, removeAllListeners, runAutofocus } from "@stillpage/dom-events";
import { DocumentParser, DomError, type Element, parseInto, XmlDocumentParser } from "@stillpage/html-parser";
import { LimitExceeded, oweSteps } from "@stillpage/js-interpreter";
import { parserFactory } from "../custom-elements/construction.js";
import { PageRevealEvent, PageTransitionEvent } from "../events/index.js";
import { withoutFragment } from "../network/fragment.js";
import type { Milestone } from "../window/performance-timing.js";
import type { Window } from "../window/window.js";
import { eraseDocument, type InputStream } from "./document-writing.js";
import { preloadFrom } from "./preload.js";
import { ResourceObserver } from "./resource-observer.js";
import { ScriptRunner } from "./scripts.js";

/** As in Chromium. */
const MAX_WRITE_DEPTH = 21;
/** With the nodes that it makes, so that a frame which is loaded over and over meets the budget. */
const STEPS_PER_CHARACTER = 30;

type Parser = DocumentParser | XmlDocumentParser;

function runInParser(parser: Parser, script: () => void): void {
  if (parser instanceof DocumentParser) parser.withInsertionPoint(script);
  else script();
}

/** Counts the things that something waits for. */
class Gate {
  private count = 0;

  constructor(private readonly onOpen: () => void) {}

  get isOpen(): boolean {
    return this.count === 0;
  }

  /** The result lets go; calling it again does nothing. */
  hold(): () => void {
    let isHeld = true;
    this.count++;
    return () => {
      if (isHeld && --this.count === 0) this.onOpen();
      isHeld = false;
    };
  }
}

export class DocumentLoader implements InputStream {
  /** When each step of loading was reached, for `performance.timing`. */
  readonly milestones = new Map<Milestone, number>();
  readyState: "loading" | "interactive" | "complete" = "loading";
  readonly scripts: ScriptRunner;
  hasRefresh = false;
  private parser: Parser | null = null;
  /** After `document.open()`, the parser waits for more text until `close()`. */
  private awaitsClose = false;
  private phase: "parsing" | "deferred scripts" | "subresources" | "loaded" = "parsing";
  private isScheduled = false;
  private isRevealed = false;
  private wasAborted = false;
  private hasPreloaded = false;
  private writeDepth = 0;
  private readonly loadDelays = new Gate(() => this.resume());
  private readonly scriptBlocks = new Gate(() => this.resume());
  private readonly firstScripts: (() => void)[] = [];
  private readonly loadCallbacks: (() => void)[] = [];

  constructor(private readonly window: Window) {
    this.scripts = new ScriptRunner(window);
    window.document.observers.push(new ResourceObserver(window));
  }

  get isParsing(): boolean {
    return this.parser !== null;
  }

  /** Keeps the `load` event back until the result is called. */
  delayLoad(): () => void {
    return this.loadDelays.hold();
  }

  /** For a style sheet that the parser's scripts must wait for. */
  blockScripts(): () => void {
    return this.scriptBlocks.hold();
  }

  get mayRunScripts(): boolean {
    return this.scriptBlocks.isOpen;
  }

  afterLoad(callback: () => void): void {
    if (this.phase === "loaded") callback();
    else this.loadCallbacks.push(callback);
  }

  /** Queues a script of the host's to run before anything of the document's own. */
  runFirst(script: () => void): void {
    this.firstScripts.push(script);
    this.resume();
  }

  /** As `document.open()`, `write()` and `close()`. */
  replaceContent(markup: string): void {
    this.open(this.window);
    this.write(markup, this.window);
    this.close();
  }

  start(markup: string): void {
    const { document } = this.window;
    oweSteps(markup.length * STEPS_PER_CHARACTER);
    this.parser =
      document.type === "xml"
        ? new XmlDocumentParser(document, markup, parserFactory(this.window))
        : this.createParser();
    this.htmlParser?.append(markup);
    this.resume();
  }

  /** The document that a frame begins with is complete at once, and fires nothing. */
  becomeBlank(): void {
    parseInto(this.window.document, "");
    this.readyState = "complete";
    this.phase = "loaded";
  }

  /** Something that loading waits for may have come. */
  resume(): void {
    if (this.isScheduled || (this.phase === "loaded" && this.firstScripts.length === 0)) return;
    this.isScheduled = true;
    const run = (): void => {
      this.isScheduled = false;
      this.step();
    };
    const { window } = this;
    if (this.phase === "parsing" || this.firstScripts.length > 0) window.group.loop.queueUrgent({ scope: window, run });
    else window.queueTask(run);
  }

  /** https://html.spec.whatwg.org/multipage/dynamic-markup-insertion.html#document-open-steps */
  open(writer: Window): void {
    const { window } = this;
    this.refuseInFactory();
    if (this.htmlParser?.hasInsertionPoint || !window.isActive || this.ignoresWriting) return;
    window.frame.navigator.cancel();
    removeAllListeners(window);
    eraseDocument(window.document);
    if (writer !== window) window.history.takeUrl(withoutFragment(writer.document.url));
    this.scripts.forgetParser();
    this.parser = this.createParser();
    this.awaitsClose = true;
    window.frame.first = null;
    this.phase = "parsing";
    this.readyState = "loading";
    window.group.embedder.observer?.documentOpened(window);
  }

  /** https://html.spec.whatwg.org/multipage/dynamic-markup-insertion.html#document-write-steps */
  write(markup: string, writer: Window): void {
    this.refuseInFactory();
    if (!this.htmlParser?.hasInsertionPoint && !this.awaitsClose) {
      if (this.scripts.isRunningExternal) {
        this.window.group.reporter.console(
          "warn",
          "document.write() from an asynchronously loaded script was ignored.",
        );
        return;
      }
      if (this.ignoresWriting) return;
      this.open(writer);
    }
    const parser = this.htmlParser;
    if (parser === null || this.writeDepth === MAX_WRITE_DEPTH) return;
    parser.write(markup);
    this.writeDepth++;
    try {
      while (this.scripts.blocking === null && this.parser === parser) {
        const script = parser.parse();
        if (script === null) break;
        this.runParsed(parser, script);
      }
    } finally {
      this.writeDepth--;
    }
  }

  close(): void {
    this.refuseInFactory();
    if (!this.awaitsClose) return;
    this.awaitsClose = false;
    this.window.frame.navigator.delayParent();
    if (this.htmlParser?.hasInsertionPoint) this.resume();
    else this.step();
  }

  /** Only this kind can be written to. */
  private get htmlParser(): DocumentParser | null {
    return this.parser instanceof DocumentParser ? this.parser : null;
  }

  /** https://html.spec.whatwg.org/multipage/parsing.html#abort-a-parser */
  abort(): void {
    const { window } = this;
    if (this.parser === null) return;
    window.group.reporter.note("The page stopped its own loading, so the rest of its markup was not read.");
    this.parser = null;
    this.awaitsClose = false;
    this.wasAborted = true;
    this.phase = "loaded";
    this.scripts.forgetParser();
    // No event tells the page, but a host that waits for the end of loading must hear of it.
    for (const event of ["DOMContentLoaded", "load"] as const)
      window.group.embedder.emit({ type: "lifecycle", frame: window.frame.id, event });
    this.setReadyState("interactive");
    this.setReadyState("complete");
  }

  private get ignoresWriting(): boolean {
    return this.wasAborted || this.window.frame.isBeingLeft;
  }

  private createParser(): DocumentParser {
    return new DocumentParser(this.window.document, { factory: parserFactory(this.window) });
  }

  /** https://html.spec.whatwg.org/multipage/dynamic-markup-insertion.html#throw-on-dynamic-markup-insertion-counter */
  private refuseInFactory(): void {
    if (!this.htmlParser?.isInFactory) return;
    throw new DomError("InvalidStateError", "A custom element cannot write to the document that is parsing it.");
  }

  /** A limit that a custom element hits ends this task, and the rest of the document is parsed in another. */
  private parseOrResume(parser: Parser): Element | null {
    try {
      return parser.parse();
    } catch (caught) {
      if (caught instanceof LimitExceeded) this.resume();
      throw caught;
    }
  }

  /** Each step runs one script at most, and schedules the next step first, so that a limit ends only that script. */
  private step(): void {
    const first = this.firstScripts.shift();
    if (first !== undefined) {
      this.resume();
      first();
    } else if (this.parser !== null) this.parseOn(this.parser);
    else if (this.phase === "deferred scripts") this.runDeferred();
    else if (this.phase === "subresources" && this.loadDelays.isOpen) this.finishLoading();
  }

  private parseOn(parser: Parser): void {
    const { blocking } = this.scripts;
    if (blocking === null) {
      const script = this.parseOrResume(parser);
      if (script === null) {
        if (!this.awaitsClose) this.finishParsing(parser);
        return;
      }
      this.resume();
      this.window.group.interpreter.runMicrotasks();
      this.runParsed(parser, script);
    } else if (blocking.run !== null && this.mayRunScripts) {
      this.scripts.blocking = null;
      this.resume();
      runInParser(parser, blocking.run);
    } else if (!this.hasPreloaded && this.window.group.settings.network === "host") {
      this.hasPreloaded = true;
      preloadFrom(this.window, parser.remaining);
    }
  }

  private runParsed(parser: Parser, script: Element): void {
    runInParser(parser, () => this.scripts.prepare(script));
  }

  private finishParsing(parser: Parser): void {
    parser.end();
    const { group, document } = this.window;
    if (parser instanceof XmlDocumentParser && parser.fault !== null)
      group.reporter.note(`${document.url} is not well-formed XML, and is shown only up to the ${parser.fault}.`);
    this.parser = null;
    this.phase = "deferred scripts";
    this.resume();
    this.setReadyState("interactive");
  }

  private runDeferred(): void {
    const { window } = this;
    const [next] = this.scripts.deferred;
    if (next === undefined) {
      this.phase = "subresources";
      this.resume();
      window.group.embedder.emit({ type: "lifecycle", frame: window.frame.id, event: "DOMContentLoaded" });
      this.reach("domContentLoadedEventStart");
      fire(window.document, "DOMContentLoaded", { bubbles: true });
      this.reach("domContentLoadedEventEnd");
      if (!this.isRevealed) fire(window, new PageRevealEvent("pagereveal"));
      this.isRevealed = true;
      runAutofocus(window.document);
    } else if (next.run !== null && this.mayRunScripts) {
      this.scripts.deferred.shift();
      this.resume();
      next.run();
    }
  }

  private finishLoading(): void {
    const { window } = this;
    this.phase = "loaded";
    window.queueTask(() => window.frame.navigator.finish());
    window.group.embedder.emit({ type: "lifecycle", frame: window.frame.id, event: "load" });
    for (const callback of this.loadCallbacks.splice(0)) callback();
    window.history.showFragment();
    this.setReadyState("complete");
    this.reach("loadEventStart");
    fire(window, "load");
    this.reach("loadEventEnd");
    fire(window, new PageTransitionEvent("pageshow", { persisted: false }));
  }

  private reach(milestone: Milestone): void {
    if (!this.milestones.has(milestone)) this.milestones.set(milestone, this.window.now);
  }

  private setReadyState(state: DocumentLoader["readyState"]): void {
    if (state !== "loading") this.reach(state === "interactive" ? "domInteractive" : "domComplete");
    this.readyState = state;
    this.window.presentation.styleWatcher.touch();
    fire(this.window.document, "readystatechange");
  }
}
