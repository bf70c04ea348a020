// https://drafts.csswg.org/css-lists/#auto-numbering and https://drafts.csswg.org/css-content/#quotes
import { type Element, parseInteger } from "@stillpage/html-parser";
import type { ComputedStyle } from "../style/computed-style.js";
import type { ContentItem, CounterChange } from "../style/values.js";
import type { Box, BoxRole, TextBox } from "./box.js";
import { formatCounter } from "./counter-styles.js";
import { invalidateLayout } from "./invalidate.js";
import { isListItem } from "./traits.js";

export const LIST_ITEM = "list-item";
const DEFAULT_QUOTES = ["“", "”", "‘", "’"];
const MAX_VALUE = 2 ** 31 - 1;

interface Counter {
  value: number;
  /** What a list item adds. */
  readonly step: number;
  readonly maker: Box | null;
  /** The counter lives until the end of this box: its maker, or its maker's parent. */
  readonly scope: Box;
}

function integerAttribute(element: Element | null, name: string): number | null {
  const value = parseInteger(element?.attribute(name) ?? null);
  return value !== null && Math.abs(value) <= MAX_VALUE ? value : null;
}

function isList({ tag }: Box): boolean {
  return tag === "ol" || tag === "ul" || tag === "menu" || tag === "dir";
}

/** Whether the box's coming or going can change a counter's value. */
export function touchesCounters(box: Box): boolean {
  const { counterReset, counterIncrement, counterSet } = box.style;
  return counterReset.length + counterIncrement.length + counterSet.length > 0 || isListItem(box) || isList(box);
}

/** Fills in every templated text below `root`, and invalidates the layout of those that changed. */
export function updateCounters(root: Box): void {
  new CounterWalk().visitChildren(root, root);
}

/** What follows the `/` in a style's `content`. */
export function alternativeContent({ content }: ComputedStyle): readonly ContentItem[] | undefined {
  const last = typeof content === "string" ? undefined : content.at(-1);
  return last?.kind === "text" ? last.alternative : undefined;
}

/** The alternative text of each element's `::before` and `::after` below `root`, with its counters filled in. */
export function alternativeTexts(root: Box): Map<Element, Partial<Record<BoxRole, string>>> {
  const texts = new Map<Element, Partial<Record<BoxRole, string>>>();
  new CounterWalk(({ element, role }, text) => {
    if (element !== null) texts.set(element, { ...texts.get(element), [role]: text });
  }).visitChildren(root, root);
  return texts;
}

function mentionsListItem(changes: readonly CounterChange[]): boolean {
  return changes.some(({ name }) => name === LIST_ITEM);
}

function countItems(box: Box): number {
  let count = 0;
  for (const child of box.children) {
    if (!child.isText && !isList(child)) count += Number(isListItem(child)) + countItems(child);
  }
  return count;
}

class CounterWalk {
  private readonly counters = new Map<string, Counter[]>();
  /** For each scope, the stacks to pop on leaving it. */
  private readonly made = new Map<Box, Counter[][]>();
  private quoteDepth = 0;

  /** With `hearAlternative`, the walk changes no box. */
  constructor(private readonly hearAlternative?: (box: Box, text: string) => void) {}

  visitChildren(box: Box, scope: Box): void {
    for (const child of box.children) {
      if (child.isText) this.fill(child, box, scope);
      else if (child.element === null) this.visitChildren(child, scope);
      else this.visit(child, scope);
    }
  }

  private visit(box: Box, scope: Box): void {
    if (touchesCounters(box)) this.apply(box, scope);
    const alternative = this.hearAlternative && alternativeContent(box.style);
    if (alternative) this.hearAlternative?.(box, alternative.map((item) => this.render(item, box.style, box)).join(""));
    this.visitChildren(box, box);
    for (const stack of this.made.get(box) ?? []) stack.pop();
  }

  private apply(box: Box, scope: Box): void {
    const { counterReset, counterIncrement, counterSet } = box.style;
    if (isList(box) && !mentionsListItem(counterReset)) this.startList(box);
    for (const { name, value } of counterReset) {
      // Later siblings see the new counter only if they inherit none of that name.
      const outer = this.counters.get(name)?.at(-1);
      const isInherited = outer !== undefined && (outer.scope !== scope || outer.maker === scope);
      this.create(name, { value, step: 1, maker: box, scope: isInherited ? box : scope });
    }
    for (const { name, value } of counterIncrement) this.add(this.innermost(name, scope), value);
    if (isListItem(box) && box.tag !== "summary" && !mentionsListItem(counterIncrement)) {
      const counter = this.innermost(LIST_ITEM, scope);
      this.add(counter, counter.step);
      if (box.tag === "li") counter.value = integerAttribute(box.element, "value") ?? counter.value;
    }
    for (const { name, value } of counterSet) this.innermost(name, scope).value = value;
  }

  private startList(list: Box): void {
    const ordered = list.tag === "ol" ? list.element : null;
    const step = ordered?.hasAttribute("reversed") ? -1 : 1;
    const start = integerAttribute(ordered, "start") ?? (step < 0 ? countItems(list) : 1);
    this.create(LIST_ITEM, { value: start - step, step, maker: list, scope: list });
  }

  private add(counter: Counter, amount: number): void {
    counter.value = Math.max(-MAX_VALUE, Math.min(MAX_VALUE, counter.value + amount));
  }

  /** A counter replaces one that an earlier sibling made. */
  private create(name: string, counter: Counter): Counter {
    const stack = this.counters.get(name) ?? [];
    this.counters.set(name, stack);
    if (stack.at(-1)?.scope === counter.scope) stack.pop();
    else this.made.set(counter.scope, [...(this.made.get(counter.scope) ?? []), stack]);
    stack.push(counter);
    return counter;
  }

  private innermost(name: string, scope: Box): Counter {
    return this.counters.get(name)?.at(-1) ?? this.create(name, { value: 0, step: 1, maker: null, scope });
  }

  private fill(text: TextBox, parent: Box, scope: Box): void {
    if (text.template === null || this.hearAlternative !== undefined) return;
    const value = text.template.map((item) => this.render(item, text.style, scope)).join("");
    if (value === text.text) return;
    text.text = value;
    invalidateLayout(parent);
  }

  private render(item: ContentItem, style: ComputedStyle, scope: Box): string {
    switch (item.kind) {
      case "text":
        return item.text;
      case "image":
        return "";
      case "counter": {
        const innermost = this.innermost(item.name, scope);
        const shown = item.separator === null ? [innermost] : (this.counters.get(item.name) ?? []);
        return shown.map(({ value }) => formatCounter(value, item.style)).join(item.separator ?? "");
      }
      case "open-quote":
      case "no-open-quote":
        this.quoteDepth++;
        return item.kind === "open-quote" ? quoteMark(style, this.quoteDepth - 1, 0) : "";
      case "close-quote":
      case "no-close-quote":
        if (this.quoteDepth === 0) return "";
        this.quoteDepth--;
        return item.kind === "close-quote" ? quoteMark(style, this.quoteDepth, 1) : "";
    }
  }
}

function quoteMark({ quotes }: ComputedStyle, depth: number, side: 0 | 1): string {
  const marks = quotes === "auto" ? DEFAULT_QUOTES : quotes;
  return marks[Math.min(2 * depth, marks.length - 2) + side] ?? "";
}
