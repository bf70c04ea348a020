// K3 and K4.
import type { Box, Measurement } from "../interface/adapter.js";
import { DriverError } from "../interface/errors.js";
import type { Bitmap, ImageCodec } from "../interface/host.js";
import type { ScreenshotResult } from "../interface/results.js";
import type { NodeId, PageNode } from "../interface/tree.js";
import type { PageView } from "../snapshot/page-view.js";
import { isInline, roleOf } from "../snapshot/roles.js";
import { paintBlack, scaled, toBase64 } from "./bitmap.js";
import type { Step } from "./step.js";

export const MAX_SCREENSHOT_BYTES = 1.5 * 2 ** 20;
const MAX_AREAS = 64;
const MARGIN = 2;
const QUALITIES = [0.8, 0.6, 0.4];
const SCALES = [1, 0.75, 0.5, 0.25];

function refuse(reason: string): never {
  throw new DriverError("screenshot_refused", `No screenshot was taken: ${reason}.`);
}

/** The innermost elements whose text repeats a secret or a sensitive value. */
function echoes(view: PageView, isEcho: (text: string) => boolean): NodeId[] {
  const found: NodeId[] = [];
  const visit = (node: PageNode): string => {
    if (roleOf(node) === "text") return node.name;
    const text = view.childrenOf(node).map(visit).join("");
    if (node.element === undefined) return text;
    const labels = (node.options ?? []).map(({ label }) => label);
    if (![text, node.value ?? "", ...labels].some(isEcho)) return isInline(node) ? text : " ";
    found.push(node.element.id);
    return " ";
  };
  for (const document of view.documents) {
    if (isEcho(document.nodes.map(visit).join(""))) refuse("a sensitive value is shown where it cannot be measured");
    for (const { id, value = "", attributes } of document.controls)
      if (isEcho(`${value} ${attributes.placeholder ?? ""}`)) found.push(id);
  }
  return found;
}

async function measureMasks(step: Step): Promise<Measurement> {
  const view = await step.look();
  const isEcho = (text: string): boolean => view.scrubber.text(text) !== text;
  const frames = view.documents.flatMap((document) => document.frames.map(({ id }) => id));
  const foreign = frames.filter((id) => view.contentOf(id)?.origin !== view.root.origin);
  const isUnplaced = view.lines.some(({ items }) =>
    items.some(({ role, id }) => role === "textbox" && id === undefined),
  );
  if (isUnplaced) refuse("a field cannot be measured");
  const written = (await step.page.elementsWithText?.(isEcho)) ?? [];
  return step.page.measure([...new Set([...view.sensitiveIds, ...foreign, ...echoes(view, isEcho), ...written])]);
}

function areasOf({ viewport, boxes }: Measurement): Box[] {
  const all = boxes.flatMap((each) => each ?? refuse("something that must be hidden cannot be measured"));
  if (!all.every((box) => Object.values(box).every(Number.isFinite)) || !(viewport.width > 0 && viewport.height > 0))
    refuse("something that must be hidden cannot be measured");
  const areas = all
    .map(({ x, y, width, height }) => ({
      x: x - MARGIN,
      y: y - MARGIN,
      width: width + 2 * MARGIN,
      height: height + 2 * MARGIN,
    }))
    .filter(({ x, y, width, height }) => x < viewport.width && y < viewport.height && x + width > 0 && y + height > 0);
  return areas.length > MAX_AREAS ? refuse(`more than ${MAX_AREAS} areas would have to be hidden`) : areas;
}

async function encodeToFit(
  bitmap: Bitmap,
  codec: ImageCodec,
): Promise<Pick<ScreenshotResult, "mimeType" | "data" | "width" | "height">> {
  for (const scale of SCALES) {
    const smaller = scaled(bitmap, scale);
    for (const quality of codec.lossy && scale === 1 ? QUALITIES : QUALITIES.slice(-1)) {
      const { mimeType, bytes } = await codec.encode(smaller, quality);
      if (bytes.length < MAX_SCREENSHOT_BYTES)
        return { mimeType, data: toBase64(bytes), width: smaller.width, height: smaller.height };
    }
  }
  return refuse("the image does not fit in 1.5 MiB");
}

export async function screenshot(step: Step): Promise<ScreenshotResult> {
  const { codec, host } = step.services;
  if (codec === undefined || step.page.capture === undefined || !host.capabilities.screenshots)
    throw new DriverError("unsupported_capability", "This backend takes no screenshots.", {
      next: "Take a snapshot instead.",
    });
  for (let attempt = 0; attempt < 2; attempt++) {
    const before = await measureMasks(step);
    const { generation } = step.tab;
    const areas = areasOf(before);
    const image = await step.page.capture();
    const after = await measureMasks(step);
    if (step.tab.generation !== generation || JSON.stringify(after) !== JSON.stringify(before)) continue;
    const bitmap = "bytes" in image ? await codec.decode(image) : image;
    for (const area of areas) paintBlack(bitmap, area, before.viewport);
    const encoded = await encodeToFit(bitmap, codec);
    step.run.check();
    return { ...step.header, ...encoded, redacted: areas.length };
  }
  return refuse("the page kept moving");
}
