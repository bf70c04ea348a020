// Boxes, hit tests and scrolling. None of it sends input, so it works in a tab that draws no frames.
import { hasArea, middleOf, scrollDistance, visiblePart } from "../browser/boxes.js";
import type { Aim, Box, HitElement, Measurement, Point } from "../interface/adapter.js";
import type { Direction } from "../interface/commands.js";
import type { NodeId } from "../interface/tree.js";
import { labeledControl } from "./controls.js";
import { DomIndex, type DomNode, descendants, isElement, lineage, recordOf } from "./dom-index.js";
import { type CdpError, ignoring } from "./link.js";
import type { Reading } from "./read-page.js";
import type { Send } from "./send.js";

/** A link may wrap over many lines, or hold many things. */
const MAX_TRIES = 5;
/** A scroller's box takes in its borders and scroll bars, which its content does not move under. */
const SCROLLER_EDGE = 20;

function isBoxless({ message }: CdpError): boolean {
  return /layout object|could not compute/i.test(message);
}

function boundsOf(quad: readonly number[]): Box {
  const [xs, ys] = [0, 1].map((axis) => quad.filter((_, at) => at % 2 === axis));
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

async function boxesOf(send: Send, id: NodeId): Promise<Box[]> {
  const reply = await send("DOM.getContentQuads", { backendNodeId: Number(id) }).catch(ignoring(isBoxless));
  return reply?.quads.map(boundsOf) ?? [];
}

async function viewportOf(send: Send): Promise<Box> {
  const { pageX, pageY, clientWidth, clientHeight } = (await send("Page.getLayoutMetrics")).cssLayoutViewport;
  return { x: pageX, y: pageY, width: clientWidth, height: clientHeight };
}

/** `area` is in the viewport's coordinates, and `anchor` is at `origin` there. */
async function reveal(send: Send, anchor: number, origin: Point, area: Box): Promise<void> {
  const rect = { ...area, x: area.x - origin.x, y: area.y - origin.y };
  await send("DOM.scrollIntoViewIfNeeded", { backendNodeId: anchor, rect });
}

async function firstSized(send: Send, nodes: Iterable<DomNode>): Promise<{ id: number; boxes: Box[] } | null> {
  let tries = 0;
  for (const { id, style, text } of nodes) {
    if (tries > 0 && style === undefined && text.trim() === "") continue;
    const boxes = (await boxesOf(send, id)).filter(hasArea);
    if (boxes.length > 0) return { id, boxes };
    if (++tries === MAX_TRIES) break;
  }
  return null;
}

/** In a frame that was not read, only the frame's element is given. */
async function hitAt(send: Send, { dom, frameIds }: Reading, point: Point, viewport: Box): Promise<HitElement[]> {
  // Unlike boxes and input, this point is in the document's coordinates.
  const location = { x: Math.floor(point.x + viewport.x), y: Math.floor(point.y + viewport.y) };
  const id = (await send("DOM.getNodeForLocation", location).catch(ignoring()))?.backendNodeId;
  let node = id === undefined ? undefined : (dom.node(id) ?? (await DomIndex.read(send)).node(id));
  if (node === undefined) return [];
  const isRead = frameIds.has(node.document.frameId);
  while (!frameIds.has(node.document.frameId) && node.document.owner !== undefined) node = node.document.owner;
  return (isRead ? lineage(node) : [node])
    .filter(isElement)
    .map((each) => ({ ...recordOf(each), control: each.tag === "label" ? labeledControl(each)?.id : undefined }));
}

export async function aim(send: Send, reading: Reading, target: DomNode, scroll: boolean): Promise<Aim | null> {
  const part = await firstSized(send, [target, ...descendants(target)]);
  if (part === null) return null;
  const reaches = ({ hit }: Aim): boolean => hit.some(({ id, control }) => id === target.id || control === target.id);
  const look = async (): Promise<{ best: Aim; box: Box; viewport: Box } | null> => {
    const [viewport, all] = await Promise.all([viewportOf(send), boxesOf(send, part.id)]);
    const boxes = all.filter(hasArea);
    if (boxes.length === 0) return null;
    let best: Aim = { point: middleOf(boxes[0]), hit: [] };
    const shown = boxes.map((box) => visiblePart(box, viewport)).filter(hasArea);
    for (const point of shown.slice(0, MAX_TRIES).map(middleOf)) {
      const found = { point, hit: await hitAt(send, reading, point, viewport) };
      if (best.hit.length === 0 || reaches(found)) best = found;
      if (reaches(best)) break;
    }
    return { best, box: boxes[0], viewport };
  };

  if (scroll) await send("DOM.scrollIntoViewIfNeeded", { backendNodeId: part.id }).catch(ignoring(isBoxless));
  const first = await look();
  if (first === null || !scroll || reaches(first.best)) return first?.best ?? null;
  // A sticky header may cover what is only just in view, so it is tried again in the middle.
  const { box, viewport } = first;
  await reveal(send, part.id, box, { ...box, y: middleOf(box).y - viewport.height / 2, height: viewport.height });
  return (await look())?.best ?? null;
}

export async function measure(send: Send, elements: readonly NodeId[]): Promise<Measurement> {
  const boxes = Promise.all(elements.map((id) => boxesOf(send, id).catch(ignoring())));
  const [viewport, measured] = await Promise.all([viewportOf(send), boxes]);
  return { viewport, boxes: measured };
}

/**
 * Asks for the next stretch of content to be revealed. A wheel event would be input, and Chromium never finishes one
 * in a background tab.
 */
export async function scroll(
  send: Send,
  { dom }: Reading,
  element: DomNode | null,
  direction: Direction,
  fraction: number,
): Promise<void> {
  const scrollers = (element === null ? [] : lineage(element)).filter(
    (node) => isElement(node) && node.tag !== "html" && /auto|scroll/.test(node.style?.scrolls ?? ""),
  );
  const outerDocuments: DomNode[] = [];
  for (let owner = element?.document.owner; owner !== undefined; owner = owner.document.owner)
    outerDocuments.push(owner);

  for (const scroller of [...scrollers, ...outerDocuments, null]) {
    const inside = scroller === null ? dom.main : scroller.content;
    const content = inside?.nodes[0] ?? (scroller as DomNode);
    const anchor = await firstSized(send, descendants(content));
    const [port] = scroller === null ? [{ ...(await viewportOf(send)), x: 0, y: 0 }] : await boxesOf(send, scroller.id);
    if (anchor === null || port === undefined) continue;
    const [before] = anchor.boxes;
    await reveal(
      send,
      anchor.id,
      before,
      nextStretch(port, direction, fraction, scroller === null ? 0 : SCROLLER_EDGE),
    );
    const [after] = (await boxesOf(send, anchor.id)).filter(hasArea);
    if (after?.x !== before.x || after.y !== before.y) return;
  }
}

function nextStretch(port: Box, direction: Direction, fraction: number, edge: number): Box {
  const distance = scrollDistance(direction, fraction, port);
  const [width, height] = [Math.max(port.width - 2 * edge, 1), Math.max(port.height - 2 * edge, 1)];
  const middle = middleOf(port);
  return { x: middle.x + distance.x - width / 2, y: middle.y + distance.y - height / 2, width, height };
}
