import {
  type Control,
  type ElementRecord,
  MAX_FRAMES,
  type NodeId,
  type PageDocument,
  type PageNode,
} from "../interface/tree.js";
import { typeOf } from "../policy/risky.js";
import { DISTINCTIVE_LENGTH, embeddedValueScrubber, type Scrubber } from "../policy/scrubber.js";
import { FIELD_ROLES, isSensitiveField } from "../policy/sensitive.js";
import { collapse, withoutIcons } from "../text/quote.js";
import { itemsOf, type Target } from "./items.js";
import { type Line, targetsOf, writeLines } from "./lines.js";
import { roleOf } from "./roles.js";

/** Every walk recurses, and a script can nest elements without end. */
const MAX_DEPTH = 500;
const TOO_DEEP: readonly PageNode[] = [{ role: "text", name: "(nested too deep to show)", children: [] }];

export interface ViewContext {
  readonly scrubber: Scrubber;
  /** The fields of this document that were ever sensitive, so that a revealed password stays so. It is added to. */
  readonly sensitiveIds: Set<NodeId>;
  mayRead(origin: string): boolean;
  refOf(target: Target): string | null;
}

/** One reading of a page, through which all of it reaches an agent: without ungranted frames and sensitive values. */
export class PageView {
  readonly scrubber: Scrubber;
  /** The main document, and the frames that may be shown. */
  readonly documents: PageDocument[] = [];
  readonly lines: readonly Line[];
  readonly focused: NodeId | undefined;
  readonly #sensitiveIds: Set<NodeId>;
  readonly #contents = new Map<NodeId, PageDocument | null>();
  readonly #nodes = new Map<NodeId, PageNode>();
  readonly #targets = new Map<NodeId, Target>();
  readonly #tooDeep = new Set<PageNode>();
  readonly #aroundSensitive = new Set<PageNode>();
  readonly #sensitiveValues: string[] = [];
  readonly #scrubEmbedded: (name: string) => string;

  constructor(
    readonly root: PageDocument,
    context: ViewContext,
  ) {
    this.scrubber = context.scrubber;
    this.#sensitiveIds = context.sensitiveIds;
    this.#addDocument(root, context);
    this.#scrubEmbedded = embeddedValueScrubber(this.#sensitiveValues);
    this.focused = this.#focusIn(root);
    this.lines = writeLines(itemsOf(this, root), (target) => context.refOf(target), this.focused);
    for (const target of this.lines.flatMap(targetsOf)) this.#targets.set(target.element.id, target);
  }

  get hasTooManyFrames(): boolean {
    return this.#contents.size > MAX_FRAMES;
  }

  /** The sensitive fields of this reading, shown or not. */
  get sensitiveIds(): NodeId[] {
    const controls = new Set(this.documents.flatMap((document) => document.controls.map(({ id }) => id)));
    return [...this.#sensitiveIds].filter((id) => controls.has(id) || this.#nodes.has(id));
  }

  get unreadableFrames(): NodeId[] {
    return [...this.#contents].filter(([, content]) => content === null).map(([id]) => id);
  }

  node(id: NodeId): PageNode | undefined {
    return this.#nodes.get(id);
  }

  target(id: NodeId): Target | undefined {
    return this.#targets.get(id);
  }

  contentOf(owner: NodeId): PageDocument | null {
    return this.#contents.get(owner) ?? null;
  }

  isFrameOwner({ element }: PageNode): boolean {
    return element !== undefined && this.#contents.has(element.id);
  }

  isSensitive(element: ElementRecord): boolean {
    return this.#sensitiveIds.has(element.id) || isSensitiveField(element);
  }

  isSensitiveNode(node: PageNode): boolean {
    if (node.element !== undefined) return this.#sensitiveIds.has(node.element.id);
    return node.value !== undefined || FIELD_ROLES.has(roleOf(node));
  }

  childrenOf(node: PageNode): readonly PageNode[] {
    if (this.#tooDeep.has(node)) return TOO_DEEP;
    return node.options !== undefined || this.isSensitiveNode(node) ? [] : node.children;
  }

  /** A name takes in the values of the fields in the element, in its label, and in whatever else labels it. */
  nameOf(node: PageNode): string {
    const name = withoutIcons(this.scrubber.text(node.name));
    const { tag = "", attributes = {} } = node.element ?? {};
    const isLabelled = /^(?:input|select|textarea|fieldset|table|meter|progress|output)$/.test(tag);
    const mayEmbed =
      isLabelled ||
      this.#aroundSensitive.has(node) ||
      "aria-labelledby" in attributes ||
      "aria-owns" in attributes ||
      (tag === "button" && name !== withoutIcons(this.#rawText(node)));
    return mayEmbed && this.#sensitiveValues.length > 0 ? this.#scrubEmbedded(name) : name;
  }

  /** Not scrubbed yet, but for the fields that an editable region holds. */
  valueOf(node: PageNode): string {
    const { value = "" } = node;
    return this.#aroundSensitive.has(node) ? this.#scrubEmbedded(value) : value;
  }

  textOf(id: NodeId): string {
    const node = this.#nodes.get(id);
    return node === undefined ? "" : this.nameOf(node) || collapse(this.scrubber.text(this.#rawText(node)));
  }

  #rawText(node: PageNode): string {
    if (roleOf(node) === "text") return node.name;
    return this.childrenOf(node).reduce((text, child) => text + this.#rawText(child), "");
  }

  #focusIn({ focus }: PageDocument): NodeId | undefined {
    if (focus === null || focus === "document") return undefined;
    const inner = this.contentOf(focus.id);
    return inner === null ? focus.id : this.#focusIn(inner);
  }

  #addDocument(document: PageDocument, context: ViewContext): void {
    this.documents.push(document);
    for (const control of document.controls) if (this.isSensitive(control)) this.#learn(control, control.value);
    for (const node of document.nodes) this.#index(node, 0);
    for (const { id, document: inner } of document.frames) {
      const isShown = inner !== null && this.documents.length <= MAX_FRAMES && context.mayRead(inner.origin);
      this.#contents.set(id, isShown ? inner : null);
      if (isShown) this.#addDocument(inner, context);
    }
  }

  /** Gives whether the node is or holds a sensitive field. */
  #index(node: PageNode, depth: number): boolean {
    const { element } = node;
    if (element !== undefined) this.#nodes.set(element.id, node);
    if (element === undefined ? this.isSensitiveNode(node) : this.isSensitive(element)) {
      this.#learn(element, node.value ?? node.options?.find(({ selected }) => selected)?.label);
      return true;
    }
    if (depth === MAX_DEPTH && node.children.length > 0) this.#tooDeep.add(node);
    for (const child of this.childrenOf(node)) if (this.#index(child, depth + 1)) this.#aroundSensitive.add(node);
    return this.#aroundSensitive.has(node);
  }

  #learn(field: Control | undefined, value = ""): void {
    this.#sensitiveValues.push(value);
    if (field !== undefined) this.#sensitiveIds.add(field.id);
    if (field?.attributes.name) this.scrubber.learnFieldName(field.attributes.name);
    // A list's choice and a hidden flag are words of the page's own, which it may use anywhere.
    const isFlag = field !== undefined && typeOf(field) === "hidden" && value.length < DISTINCTIVE_LENGTH;
    if (field?.tag !== "select" && !isFlag) this.scrubber.learnValue(value);
  }
}
