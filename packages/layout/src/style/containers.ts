// https://drafts.csswg.org/css-conditional-5/#container-queries
import type { Element } from "@stillpage/html-parser";
import { keywordOf, type Value } from "../css/components.js";
import { type Condition, type ConditionTest, evaluateCondition } from "../css/conditions.js";
import { sizeFeature, testFeature } from "../css/media.js";
import type { ContainerQuery } from "../css/rules.js";
import type { Extent, LengthContext } from "../css/units.js";
import { type Registrations, variableOf } from "./cascade/custom-properties.js";
import { fontExtentOf } from "./cascade/font-size.js";
import type { ComputedStyle } from "./computed-style.js";
import { Flag, styleData, styleParent } from "./element-style.js";

interface ContainerState {
  /** Null when the container has no box. */
  size: Extent | null;
  readonly answers: Map<Condition, boolean>;
  hasUnitUsers: boolean;
}

interface ContainerHost {
  readonly viewport: Extent;
  readonly rootStyle: ComputedStyle;
  readonly registrations: Registrations;
}

export function isQueryContainer(style: ComputedStyle): boolean {
  return style.containerType !== "normal" || style.containerName.length > 0;
}

function styleOf(element: Element): ComputedStyle {
  return styleData(element).style as ComputedStyle;
}

function testsOf(condition: Condition): ConditionTest[] {
  return condition.operator === "test" ? [condition] : condition.operands.flatMap(testsOf);
}

function needsBothAxes(value: Value): boolean {
  return value.some((each) => /(?:height|block-size|aspect-ratio|orientation)$/.test(keywordOf(each)));
}

/** Answers `@container` rules from the sizes of the last layout. Before any, a container is as large as the viewport. */
export class Containers {
  /** Whether a container has been asked about since the last layout for the first time. */
  hasUnmeasured = false;
  private readonly states = new Map<Element, ContainerState>();

  constructor(private readonly host: ContainerHost) {}

  get areQueried(): boolean {
    return this.states.size > 0;
  }

  /** The styles of the ancestors of `element`, and its own for a pseudo-element, must be up to date. */
  matches(element: Element, isPseudo: boolean, { name, condition }: ContainerQuery): boolean {
    const sizeTests = condition === null ? [] : testsOf(condition).filter((test) => test.name === "(");
    const type = sizeTests.some((test) => needsBothAxes(test.value)) ? /^size$/ : sizeTests.length > 0 ? /size$/ : /./;
    const fits = (style: ComputedStyle): boolean =>
      type.test(style.containerType) && (name === null || style.containerName.includes(name));
    const container = this.find(isPseudo ? element : styleParent(element), fits);
    if (container === null || condition === null) return container !== null;
    if (sizeTests.length === 0) return this.evaluate(container, condition, null);
    const { answers, size } = this.stateOf(container);
    const answer = answers.get(condition) ?? this.evaluate(container, condition, size);
    answers.set(condition, answer);
    return answer;
  }

  /** What container units refer to, from `start` upwards. */
  extentFrom(start: Element | null): Extent {
    const along = (axis: keyof Extent, type: RegExp): number => {
      const container = this.find(start, (style) => type.test(style.containerType));
      if (container === null) return this.host.viewport[axis];
      const state = this.stateOf(container);
      state.hasUnitUsers = true;
      return (state.size ?? this.host.viewport)[axis];
    };
    return { width: along("width", /size$/), height: along("height", /^size$/) };
  }

  forgetAnswers(container: Element): void {
    this.states.get(container)?.answers.clear();
  }

  /** Gives the containers whose descendants must be styled again. */
  resize(sizeOf: (container: Element) => Extent | null): Element[] {
    const affected: Element[] = [];
    this.hasUnmeasured = false;
    for (const [container, state] of this.states) {
      if (!container.isConnected || styleOf(container).containerType === "normal") {
        this.states.delete(container);
        continue;
      }
      const size = sizeOf(container);
      const hasHeight = styleOf(container).containerType === "size";
      if (size?.width === state.size?.width && (!hasHeight || size?.height === state.size?.height)) continue;
      state.size = size;
      const flips = [...state.answers].some(
        ([condition, answer]) => this.evaluate(container, condition, size) !== answer,
      );
      if (flips || state.hasUnitUsers) affected.push(container);
    }
    return affected;
  }

  private find(start: Element | null, fits: (style: ComputedStyle) => boolean): Element | null {
    let element = start;
    while (element !== null && !fits(styleOf(element))) element = styleData(element).container;
    return element;
  }

  private stateOf(container: Element): ContainerState {
    this.hasUnmeasured ||= !this.states.has(container);
    const state = this.states.get(container) ?? { size: this.host.viewport, answers: new Map(), hasUnitUsers: false };
    this.states.set(container, state);
    return state;
  }

  private evaluate(container: Element, condition: Condition, size: Extent | null): boolean {
    const { viewport, rootStyle } = this.host;
    const lengths: LengthContext = {
      font: () => fontExtentOf(styleOf(container)),
      rootFont: () => fontExtentOf(rootStyle),
      viewport: () => viewport,
      container: () => viewport,
    };
    const test = (each: ConditionTest): boolean | null => {
      if (each.name === "style") return this.testStyle(container, each.text);
      return (
        size &&
        testFeature(
          each,
          (name) => sizeFeature(name.replace("inline-size", "width").replace("block-size", "height"), size),
          lengths,
        )
      );
    };
    return evaluateCondition(condition, test) === true;
  }

  /** https://drafts.csswg.org/css-conditional-5/#style-container, for one custom property. */
  private testStyle(container: Element, query: string): boolean | null {
    const match = /^\s*(--[^\s:]+)\s*(?::(.*))?$/s.exec(query);
    if (match === null) return null;
    styleData(container).flags |= Flag.styleQueried;
    const value = variableOf(styleOf(container), match[1], this.host.registrations);
    return match[2] === undefined ? value !== null : value === match[2].trim();
  }
}
