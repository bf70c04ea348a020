import type { Node } from "@stillpage/html-parser";
import { chargeSteps } from "@stillpage/js-interpreter";
import type { Layout } from "@stillpage/layout";
import { windowOf } from "../dom/node-data.js";
import { RepeatedLayouts } from "./repeated-layouts.js";
import { RepeatedSwitches } from "./repeated-switches.js";

const STEPS_PER_READ = 200;
const STEPS_PER_RELAYOUT = 5000;
/** A relayout is also charged for the size of the page, at this many nodes a step. */
const NODES_PER_STEP = 4;
/** A page that has more boxes than it may is laid out afresh after a change. */
const STEPS_PER_BOX = 2000;
const MOST_BOXES_PER_NODE = 9;

/**
 * The layout, for a script that is about to measure. Null for a node that no window shows, which has no box.
 * The charge follows the script's own changes and not the state of the caches, which the host's reads also fill.
 */
export function layoutFor(node: Node): Layout | null {
  const window = node.isConnected ? windowOf(node) : null;
  if (!window?.isActive) return null;
  window.presentation.styleWatcher.flush();
  const { presentation, layout } = window;
  const { family } = window.document;
  chargeSteps(STEPS_PER_READ);
  presentation.repeatedSwitches ??= new RepeatedSwitches(window);
  presentation.repeatedSwitches.charge();
  if (family.version !== presentation.measuredVersion) {
    presentation.measuredVersion = family.version;
    chargeSteps(STEPS_PER_RELAYOUT + family.nextSerial / NODES_PER_STEP);
    presentation.repeatedLayouts ??= new RepeatedLayouts(window);
    presentation.repeatedLayouts.chargeOne();
    const { max_boxes } = window.group.settings.limits;
    if (family.nextSerial * MOST_BOXES_PER_NODE >= max_boxes && layout.boxLimitHit)
      chargeSteps(max_boxes * STEPS_PER_BOX);
    layout.settleScrolling();
  }
  return layout;
}
