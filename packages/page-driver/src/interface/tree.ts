// A page as an adapter reports it: plain data, with nothing redacted. What an agent may see of it is decided once,
// by the driver.

/** The same for as long as the element lives, and unique among all the documents of a tab. */
export type NodeId = number | string;

export interface ElementRecord {
  readonly id: NodeId;
  /** In lower case. */
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string>>;
}

export interface NodeStates {
  readonly checked?: boolean | "mixed";
  readonly pressed?: boolean | "mixed";
  readonly disabled?: boolean;
  readonly readonly?: boolean;
  readonly required?: boolean;
  readonly invalid?: boolean;
  readonly expanded?: boolean;
  readonly selected?: boolean;
  /** The root of a `contenteditable` region, or a text field. */
  readonly editable?: boolean;
  readonly level?: number;
}

export interface SelectOption {
  readonly label: string;
  readonly value: string;
  readonly selected: boolean;
  readonly disabled: boolean;
}

/** One node of the accessibility tree. Hidden nodes are left out, and open shadow roots are flattened. */
export interface PageNode {
  /** An ARIA role, or one of Chromium's own such as `StaticText` and `LabelText`. `generic` or `none` for a wrapper. */
  readonly role: string;
  /** Of a text node, its text, with the spaces at its ends. */
  readonly name: string;
  /** Absent for text. A field that lacks it is taken to be sensitive. */
  readonly element?: ElementRecord;
  readonly value?: string;
  readonly states?: NodeStates;
  /** Whether its text continues the line around it. By default the tag decides. */
  readonly inline?: boolean;
  /** It has a click listener, or a pointer cursor that it does not inherit. */
  readonly clickable?: boolean;
  /** Of a `select`, in order. Its children are then ignored. */
  readonly options?: readonly SelectOption[];
  readonly children: readonly PageNode[];
}

/** An `input`, `textarea`, `select` or `button`, whether it is shown or not. */
export interface Control extends ElementRecord {
  /** Its present value, a password's included. Absent if the adapter cannot tell. */
  readonly value?: string;
  /** Of a `select`: the values of the selected options. */
  readonly values?: readonly string[];
  readonly checked?: boolean;
  /** Its form owner. */
  readonly form?: NodeId;
}

/** An `iframe`, `frame`, `object` or `embed`, shown or not, in a closed shadow root or not. */
export interface FrameOwner extends ElementRecord {
  /** Null if it is unreadable, if `Call.mayRead` refused its origin, or if `MAX_FRAMES` have been read already. */
  readonly document: PageDocument | null;
}

export interface PageDocument {
  readonly url: string;
  /** Inherited by `about:blank` and `about:srcdoc`; "null" if it is opaque. */
  readonly origin: string;
  /** `url` by default. */
  readonly baseUrl?: string;
  /** The node of a frame owner has no children: its content is in `frames`. */
  readonly nodes: readonly PageNode[];
  /** In tree order. */
  readonly controls: readonly Control[];
  readonly forms: readonly ElementRecord[];
  readonly frames: readonly FrameOwner[];
  /**
   * The focused element, followed into shadow roots; a frame's owner while the focus is in that frame. `document` if
   * the document has the focus and no element does. Null if it shows none, as in a background tab.
   */
  readonly focus: ElementRecord | "document" | null;
}

/** How many frames of one page are read. */
export const MAX_FRAMES = 10;
