// What a browser supplies: a tree, geometry and primitive input. It decides nothing. A method that fails throws a
// DriverError; anything else that it throws is reported as `internal`.
import type { Direction, NamedKey } from "./commands.js";
import type { Bitmap, EncodedImage } from "./host.js";
import type { AdapterName, Capabilities, ConsoleEntry, PageDialog, RequestSummary } from "./results.js";
import type { ElementRecord, NodeId, PageDocument } from "./tree.js";

export interface DialogAnswer {
  readonly accept: boolean;
  readonly text?: string;
}

/** The running command, as an adapter sees it. */
export interface Call {
  /** Aborts on a cancel, the deadline, Pause, Stop, revocation and expiry. Its reason is a DriverError. */
  readonly signal: AbortSignal;
  /** Throws a DriverError unless the command may go on. Call it before each step that reaches the browser. */
  check(): void;
  /** Whether documents of this origin are granted. */
  mayRead(origin: string): boolean;
  /** Call it for each dialog that opens, and answer as it says. The driver reports the dialog. */
  answerDialog(dialog: PageDialog): DialogAnswer;
}

/** In CSS pixels of the tab's viewport, as is all geometry here. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export interface HitElement extends ElementRecord {
  /** Of a `label`: the control that it labels. */
  readonly control?: NodeId;
}

export interface Aim {
  /** The middle of the element, or of its part that is in view. */
  readonly point: Point;
  /** What a click there would hit, then its ancestors, through shadow roots. Empty outside the viewport. */
  readonly hit: readonly HitElement[];
}

export interface Measurement {
  /** `x` and `y` are how far the document is scrolled. Its size is that of a capture, scrollbars included. */
  readonly viewport: Box;
  /** For each element asked about, its border boxes: none if it is not rendered, null if they cannot be measured. */
  readonly boxes: readonly (readonly Box[] | null)[];
}

/** One way to read and drive a tab. An element that is gone is `stale_ref`. */
export interface PageAdapter {
  readonly name: AdapterName;
  tree(): Promise<PageDocument>;
  /** Null if the element has no visible box. With `scroll` it is brought into view first, if it is not. */
  aim(element: NodeId, options: { scroll: boolean }): Promise<Aim | null>;
  measure(elements: readonly NodeId[]): Promise<Measurement>;

  // Input. Once one of these has been called, a failure is `outcome_unknown`, unless it says `nothingSent`.
  click(element: NodeId, point: Point, count: 1 | 2): Promise<void>;
  hover(element: NodeId, point: Point): Promise<void>;
  focus(element: NodeId): Promise<void>;
  /** Replaces the whole value of the element, which has the focus. */
  replaceText(element: NodeId, text: string): Promise<void>;
  /** A named key or one character, to whatever has the focus. */
  press(key: NamedKey | (string & {})): Promise<void>;
  /** Leaves exactly these of `PageNode.options` selected. */
  select(element: NodeId, indexes: readonly number[]): Promise<void>;
  /** Scrolls the page, or the nearest scroller of an element, by a part of its visible size. */
  scroll(element: NodeId | null, direction: Direction, fraction: number): Promise<void>;
  upload?(element: NodeId, files: readonly string[]): Promise<void>;

  /** Shows a person what is about to be clicked. A failure is ignored. */
  highlight?(element: NodeId): Promise<void>;
  /** The viewport, with nothing painted over. */
  capture?(): Promise<Bitmap | EncodedImage>;
  /** The main document without the content of `omit`. Where this is absent, the driver writes it from the tree. */
  read?(format: "markdown" | "html", omit: readonly NodeId[]): Promise<string>;
  /** Elements whose own text passes a test, those that the tree leaves out included. A screenshot hides them. */
  elementsWithText?(matches: (text: string) => boolean): Promise<NodeId[]>;
}

export interface ObservedField {
  readonly name: string;
  readonly value: string;
  /** The type of the control that it came from, such as `hidden`, if that is known. */
  readonly type?: string;
}

/** Nothing in it is redacted yet. It never has headers. */
export interface ObservedRequest extends Omit<RequestSummary, "id" | "fields"> {
  /** Unique in the tab. A later event with the same key replaces this one. */
  readonly key: string | number;
  readonly fields?: readonly ObservedField[];
  /** In place of `fields`: the driver reads them out of a URL-encoded or JSON body. */
  readonly body?: string;
}

export type PageEvent =
  | { readonly type: "request"; readonly request: ObservedRequest }
  /** An uncaught exception is an entry of level `error`. */
  | { readonly type: "console"; readonly entry: ConsoleEntry }
  | { readonly type: "note"; readonly text: string };

export interface TabLocation {
  /** Empty if the host may not know it. */
  readonly url: string;
  readonly title: string;
  /** Changes with every new main document, and only then. */
  readonly document: string | number;
}

/** The requests of a tab that can keep them back. */
export interface Holding {
  /** While it is on, GET requests other than subresources are held too. */
  holdEverything(on: boolean): void;
  send(key: ObservedRequest["key"], call: Call): Promise<void>;
  deny(key: ObservedRequest["key"], call: Call): Promise<void>;
}

/** A tab that the driver opened. Once it is closed, every method throws `tab_closed`. */
export interface HostTab {
  /** Asked before every side effect, so it should be cheap, and must answer while a dialog is open. */
  location(): Promise<TabLocation>;
  /** Lends an adapter for the length of one command. This is where a host attaches, detaches or falls back. */
  use<T>(call: Call, run: (page: PageAdapter) => Promise<T>): Promise<T>;
  /** These two, and `settle`, are called inside `use`. A page that cannot be loaded is `navigation_failed`. */
  navigate(url: string, call: Call): Promise<void>;
  back(call: Call): Promise<void>;
  /** Waits for what the last input or navigation began. False if the page had not come to rest in time. */
  settle(call: Call): Promise<boolean>;
  /** All that was observed since the last call. */
  takeEvents(): PageEvent[];
  close(): Promise<void>;
  /** Leaves the tab to the person, after Stop or when its grant ends. Without this, Stop closes it. */
  release?(): Promise<void>;
  /** Lets page time pass, in a tab that does not follow the real clock. Gives what `settle` would. */
  advance?(ms: number, call: Call): Promise<boolean>;
  /** A copy with the same node ids, from which nothing leaves. Undefined if none can be made now. */
  fork?(): HostTab | undefined;
  /** Present exactly if `capabilities.requests` is `held`. */
  readonly holding?: Holding;
}

export interface TabHost {
  readonly capabilities: Capabilities;
  /** A new tab that shows `url` or is loading it; `settle` follows. If this throws, it leaves no tab behind. */
  open(url: string, call: Call): Promise<HostTab>;
  dispose?(): Promise<void>;
}
