import { DomError, documentTitle, flatParentElement, type Node, serializeNode } from "@stillpage/html-parser";
import {
  type BoxModel,
  computedPropertyNames,
  computedValue,
  inlineStyle,
  type MatchedRule,
  matchedRules,
  type Quad,
  type Rect,
} from "@stillpage/layout";
import { type Frame, type Window, type WindowGroup, windowOf } from "@stillpage/web-platform";
import { hitAt, quadInTopViewport } from "../actions/aim.js";
import { type PageScreenshotOptions, type Screenshot, takeScreenshot } from "../reading/screenshot.js";
import { type AccessibleDescription, describeAccessibility } from "./accessible-description.js";
import { type ContextTable, InspectFailure } from "./contexts.js";
import { nodeBehind } from "./describe-value.js";
import { type SnapshotNode, snapshotDocument } from "./dom-snapshot.js";
import { findNode, isShown, searchNode } from "./find-node.js";
import { requireElement, requireShown } from "./node-commands.js";
import { describeNode, MAX_DESCRIBED_DEPTH, type NodeDescription } from "./node-description.js";

export interface StyleDeclaration {
  readonly name: string;
  readonly value: string;
  readonly important: boolean;
}

export interface FrameMetrics {
  /** The part of the document that is in view. */
  readonly viewport: Rect;
  readonly contentSize: { readonly width: number; readonly height: number };
}

/**
 * What a debugger can read without changing anything. Nodes are named by number, and boxes are in the viewport of
 * their tab. A question that has no answer throws an `InspectFailure`.
 */
export class RealmView {
  readonly #group: WindowGroup;
  readonly #table: ContextTable;
  readonly #trees = new Map<number, ReadonlyMap<number, AccessibleDescription>>();

  constructor(group: WindowGroup, table: ContextTable) {
    this.#group = group;
    this.#table = table;
  }

  /** Above the number of every node so far. */
  get nodeCount(): number {
    return this.#group.family.nextSerial;
  }

  document(frame: number): { node: number; title: string; baseUrl: string; encoding: string } {
    const { document } = this.#window(frame);
    return {
      node: document.serial,
      title: documentTitle(document),
      baseUrl: document.baseUrl,
      encoding: document.encoding,
    };
  }

  frameOwner(frame: number): number {
    const { owner } = this.#frame(frame);
    if (owner === null) throw new InspectFailure("Frame with the given id does not have an owner element");
    return owner.serial;
  }

  /** Whether there is such a node in a document that a frame shows. */
  isShown(serial: number): boolean {
    return isShown(searchNode(this.#group, this.#table, serial));
  }

  frameOf(node: number): number {
    return requireShown(this.#node(node)).frame.id;
  }

  nodeOfHandle(handle: number): number {
    const node = nodeBehind(this.#table.handle(handle).value);
    if (node === null) throw new InspectFailure("Object id doesn't reference a Node");
    return node.serial;
  }

  /** A negative depth is the whole subtree. */
  describe(node: number, depth = 0, pierce = false): NodeDescription {
    return describeNode(
      this.#node(node),
      depth < 0 ? MAX_DESCRIBED_DEPTH : Math.min(depth, MAX_DESCRIBED_DEPTH),
      pierce,
    );
  }

  query(root: number, selector: string, extent: "first" | "all"): number[] {
    const node = this.#node(root);
    const { selectors } = windowOf(node) ?? this.#group.top.window;
    try {
      const found = extent === "all" ? selectors.all(node, selector) : [selectors.first(node, selector)];
      return found.flatMap((element) => element?.serial ?? []);
    } catch (error) {
      throw error instanceof DomError ? new InspectFailure(`DOM Error while querying: ${error.message}`) : error;
    }
  }

  outerHtml(node: number, shadowRoots = false): string {
    return serializeNode(this.#node(node), { includesShadowRoot: () => shadowRoots });
  }

  /** Empty for a node with no box. */
  quads(serial: number): Quad[] {
    const node = this.#node(serial);
    const window = requireShown(node);
    return window.layout.quads(node).map((quad) => quadInTopViewport(window, quad));
  }

  boxModel(serial: number): BoxModel {
    const node = this.#node(serial);
    const window = requireShown(node);
    const model = node.isElement() ? window.layout.boxModel(node) : null;
    if (model === null) throw new InspectFailure("Could not compute box model.");
    const [content, padding, border, margin] = [model.content, model.padding, model.border, model.margin].map((quad) =>
      quadInTopViewport(window, quad),
    );
    return { ...model, content, padding, border, margin };
  }

  nodeAt(frame: number, x: number, y: number): { node: number; frame: number } {
    const hit = hitAt(this.#window(frame), { x, y });
    if (hit === null) throw new InspectFailure("No node found at given location");
    return { node: hit.element.serial, frame: hit.window.frame.id };
  }

  computedStyle(node: number): [name: string, value: string][] {
    const element = requireElement(this.#node(node));
    const { styles, layout } = requireShown(element);
    return computedPropertyNames().map((name) => [name, computedValue(styles, element, name, { layout })]);
  }

  inlineStyle(node: number): StyleDeclaration[] {
    const style = inlineStyle(requireElement(this.#node(node)));
    return style.names().map((name) => ({
      name,
      value: style.getPropertyValue(name),
      important: style.getPropertyPriority(name) !== "",
    }));
  }

  /** In cascade order, the weakest first. */
  matchedRules(node: number): MatchedRule[] {
    const element = requireElement(this.#node(node));
    return matchedRules(requireShown(element).styles, element);
  }

  /** By id and in tree order, the root first. */
  accessibility(frame: number): ReadonlyMap<number, AccessibleDescription> {
    const tree = this.#trees.get(frame) ?? describeAccessibility(this.#window(frame));
    this.#trees.set(frame, tree);
    return tree;
  }

  /** The elements that this one inherits from, nearest first. */
  styleAncestors(node: number): number[] {
    const ancestors: number[] = [];
    for (let parent = flatParentElement(this.#node(node)); parent !== null; parent = flatParentElement(parent))
      ancestors.push(parent.serial);
    return ancestors;
  }

  snapshot(frame: number, properties: readonly string[]): SnapshotNode[] {
    return snapshotDocument(this.#window(frame), properties);
  }

  metrics(frame: number): FrameMetrics {
    const { layout, styles, document } = this.#window(frame);
    const { left, top, width, height } = layout.scrollMetrics(document);
    return { viewport: { x: left, y: top, ...styles.viewport }, contentSize: { width, height } };
  }

  screenshot(frame: number, options: PageScreenshotOptions): Screenshot {
    return takeScreenshot(this.#window(frame), options);
  }

  #frame(id: number): Frame {
    const frame = this.#group.frames.get(id);
    if (frame === undefined) throw new InspectFailure("No frame for given id found");
    return frame;
  }

  /** Making a frame's first document would be a change. */
  #window(id: number): Window {
    const frame = this.#frame(id);
    if (!frame.hasWindow) throw new InspectFailure("The frame has no document yet");
    return frame.window;
  }

  #node(serial: number): Node {
    return findNode(this.#group, this.#table, serial);
  }
}
