import type { InteractionHost } from "@stillpage/dom-events";
import type { Element } from "@stillpage/html-parser";
import { asScriptThrow, oweSteps, testPattern } from "@stillpage/js-interpreter";
import { caretNear, computedValue, isRendered, linePieces, parsePackedColor } from "@stillpage/layout";
import { parseIn } from "../dom/markup.js";
import { chargeVisits } from "../dom/metering.js";
import { FormPlanner, followLink } from "../navigation/targets.js";
import type { Window } from "./window.js";

/** Validity is also asked while the host reads styles, so a pattern has its own budget and not the scripts'. */
const PATTERN_OPERATIONS = 1_000_000;
const DISPATCH_STEPS = 600;
const STEPS_PER_TARGET = 30;
/** A longer path no longer fits the processor's caches. */
const LONG_PATH = 2000;
const STEPS_PER_FAR_TARGET = 100;

function matchesPattern(pattern: string, value: string): boolean | null {
  if (testPattern(pattern, "v", "", PATTERN_OPERATIONS) === "invalid") return null;
  return testPattern(`^(?:${pattern})$`, "v", value, PATTERN_OPERATIONS) === true;
}

/** Styles are asked first, since few elements scroll and the rest need no layout. */
function canScroll({ presentation, layout }: Window, element: Element): boolean {
  const { overflowX, overflowY } = presentation.readStyles((styles) => styles.styleOf(element));
  const [alongX, alongY] = [overflowX, overflowY].map((overflow) => overflow === "auto" || overflow === "scroll");
  if (!alongX && !alongY) return false;
  const [content, view] = [layout.scrollMetrics(element), layout.clientMetrics(element)];
  return (alongX && content.width > view.width) || (alongY && content.height > view.height);
}

/** What a frame cannot scroll goes on to the document around it. */
function scrollNearest({ layout, frame }: Window, element: Element, deltaX: number, deltaY: number): void {
  if (layout.scrollBy(element, deltaX, deltaY) || frame.parent === null || frame.owner === null) return;
  scrollNearest(frame.parent.window, frame.owner, deltaX, deltaY);
}

/** Gives events, focus and forms what they need of a window. */
export function createInteractionHost(window: Window): InteractionHost {
  const forms = new FormPlanner(window);
  return {
    window,
    now: () => window.now,
    queueTask: (task) => window.queueTask(task),
    reportException: (error) => window.reportException(asScriptThrow(error)),
    isRendered: (element) =>
      window.presentation.readStyles(
        (styles) => isRendered(styles, element) && styles.styleOf(element).visibility === "visible",
      ),
    matchesPattern,
    randomBytes: (count) => window.group.entropy.bytes(count),
    followLink: (link) => followLink(window, link),
    submitForm: (record) => forms.plan(record),
    notify: ({ message }) => window.group.reporter.note(message),
    askForFiles: (input) => window.group.embedder.observer?.filesWanted(window, input),
    scrollIntoView: (element) => window.layout.scrollIntoView(element, { block: "if-needed", inline: "if-needed" }),
    boundingRect: (element) => window.layout.boundingRect(element),
    canScroll: (element) => canScroll(window, element),
    scrollBy: (element, deltaX, deltaY) => scrollNearest(window, element, deltaX, deltaY),
    frameOwner: () => window.frame.owner,
    frameDocument: (element) => window.frame.children.get(element)?.window.document ?? null,
    parseColor: parsePackedColor,
    charge: chargeVisits,
    noteDispatch: (targets) =>
      oweSteps(DISPATCH_STEPS + targets * (targets > LONG_PATH ? STEPS_PER_FAR_TARGET : STEPS_PER_TARGET)),
    flowStyle: (element) => window.presentation.readStyles((styles) => styles.styleOf(element)),
    computedValue: (element, name) => window.presentation.readStyles((styles) => computedValue(styles, element, name)),
    caretNear: (within, x, y) => caretNear(window.layout, within, { x, y }),
    linePieces: (text) => linePieces(window.layout, text),
    parseMarkup: parseIn,
    hasUserActivation: () => window.frame.activation.isActive,
    consumeUserActivation: () => window.frame.activation.consume(),
    viewportHeight: () => window.presentation.viewport.height,
  };
}
