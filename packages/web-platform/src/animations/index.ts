// https://drafts.csswg.org/web-animations-1/#programming-interface
import { DomError, type Element, isShadowIncludingInclusiveAncestor, type Node } from "@stillpage/html-parser";
import { chargeSteps, isNullish, isObject, type Value } from "@stillpage/js-interpreter";
import { computedValue, inlineStyle, pseudoElementNamed } from "@stillpage/layout";
import { StyleDeclaration } from "../cssom/declaration.js";
import { windowOf } from "../dom/node-data.js";
import { defineEvent } from "../events/define-event.js";
import { eventInterface } from "../events/event.js";
import { eventHandlers } from "../events/index.js";
import {
  type AttributeSpec,
  attribute,
  currentWindow,
  defineInterface,
  definePartial,
  fieldAttribute,
  type IdlType,
  idl,
  operation,
  staticOperation,
  unwrap,
} from "../idl/index.js";
import { Animation, PlaybackEvent } from "./animation.js";
import { CssAnimation, CssTransition } from "./css-animations.js";
import { KeyframeEffect } from "./effect.js";
import { describeKeyframe, parseKeyframes } from "./keyframes.js";
import { Timeline } from "./timeline.js";
import { DEFAULT_TIMING, momentAt, timingMembers, updatedTiming } from "./timing.js";

const compositeOperation = (): IdlType<string> => idl.enumeration("replace", "add", "accumulate");
const nullableTime = (): IdlType<number | null> => idl.nullable(idl.double);
const timelineType = (): IdlType<Timeline | null> => idl.nullable(idl.implementing<Timeline>("AnimationTimeline"));

function pseudoSelector(): IdlType<string | null> {
  return idl.nullable(
    idl.custom((value) => {
      const selector = idl.DOMString.convert(value).replace(/^:(?=before$|after$)/, "::");
      if (selector.startsWith("::") && pseudoElementNamed(selector.slice(2))) return selector;
      throw new DomError("SyntaxError", `'${selector}' is not a valid pseudo-element.`);
    }),
  );
}

/** `options` is a duration or a dictionary. */
function createEffect(target: Element | null, keyframes: Value, options: Value): KeyframeEffect {
  const members = {
    ...timingMembers(),
    composite: idl.optional(compositeOperation(), "replace"),
    pseudoElement: idl.optional(pseudoSelector(), null),
  };
  const isDuration = !isObject(options) && !isNullish(options);
  const { composite, pseudoElement, ...timing } = idl.dictionary(members).convert(isDuration ? undefined : options);
  if (isDuration) timing.duration = members.duration.convert(idl.unrestrictedDouble.convert(options));
  const effect = new KeyframeEffect(target, parseKeyframes(keyframes), updatedTiming(DEFAULT_TIMING, timing));
  return Object.assign(effect, { composite, pseudoElement });
}

function constructEffect(first: Value, rest: Value[]): KeyframeEffect {
  const source = unwrap<KeyframeEffect>(first, "KeyframeEffect");
  if (source === null) return createEffect(idl.nullable(idl.element).convert(first), rest[0], rest[1]);
  const { target, keyframes, timing, composite, pseudoElement } = source;
  return Object.assign(new KeyframeEffect(target, keyframes, timing), { composite, pseudoElement });
}

/** An animation runs on the timeline of the document that shows its target. */
function timelineFor(node: Node | null | undefined): Timeline {
  return ((node && windowOf(node)) ?? currentWindow()).presentation.timeline;
}

function animate(element: Element, keyframes: Value, options: Value): Animation {
  const animation = new Animation(timelineFor(element), createEffect(element, keyframes, options));
  if (isObject(options)) {
    animation.id = idl.optional(idl.DOMString, "").convert(options.get("id"));
    animation.hasTimeline = idl.optional(timelineType()).convert(options.get("timeline")) !== null;
  }
  animation.play();
  return animation;
}

function animationsUnder(node: Node, accepts: (target: Element) => boolean): Animation[] {
  const presentation = windowOf(node)?.presentation;
  presentation?.styleWatcher.watchAll(false);
  presentation?.styleWatcher.flush();
  return timelineFor(node).relevantAnimations(accepts);
}

/** https://drafts.csswg.org/web-animations-1/#commit-computed-styles */
function commitStyles({ effect, timeline }: Animation): void {
  const target = effect?.target;
  if (!effect || !target) return;
  if (effect.pseudoElement !== null)
    throw new DomError("NoModificationAllowedError", "A pseudo-element has no style attribute.");
  if (!target.isConnected) throw new DomError("InvalidStateError", "Target element is not rendered.");
  const { styles } = timeline.window;
  const animation = effect.animation as Animation;
  timeline.chargeRestyle(target);
  chargeSteps(effect.cost);
  // Whatever its fill, an animation that has just finished commits its end.
  const { progress } = momentAt({ ...effect.timing, fill: "both" }, animation.currentTime, animation.playbackRate < 0);
  const below = timeline.animationsOf(target).filter((each) => each.serial < animation.serial);
  styles.setEffects(target, [
    ...below.flatMap((each) => (each.effect ? each.sample(each.effect) : [])),
    effect.at(progress),
  ]);
  const values = [...effect.properties].map((name) => [name, computedValue(styles, target, name)]);
  timeline.restyle(target);
  const inline = new StyleDeclaration(inlineStyle(target), target);
  for (const [name, value] of values) inline.set(name, value);
}

function effectField<Name extends "target" | "pseudoElement" | "composite">(
  name: Name,
  type: IdlType<KeyframeEffect[Name]>,
): AttributeSpec<KeyframeEffect> {
  return attribute(
    type,
    (effect) => effect[name],
    (effect, value) => change(effect, { [name]: value }),
  );
}

function change(effect: KeyframeEffect, changes: Partial<KeyframeEffect>): void {
  Object.assign(effect, changes).animation?.changed();
}

export const animationBindings = [
  defineInterface({ name: "Animation", inherits: "EventTarget", impl: Animation }, () => {
    const effect = idl.nullable(idl.implementing<KeyframeEffect>("AnimationEffect"));
    return {
      construct: staticOperation([idl.optional(effect, null), idl.optional(timelineType())], (given, timeline) =>
        Object.assign(new Animation(timelineFor(given?.target), given), { hasTimeline: timeline !== null }),
      ),
      attributes: {
        id: fieldAttribute(idl.DOMString, "id"),
        effect: attribute(
          effect,
          (animation) => animation.effect,
          (animation, given) => animation.setEffect(given),
        ),
        timeline: attribute(
          timelineType(),
          (animation) => (animation.hasTimeline ? animation.timeline : null),
          (animation, given) => animation.setHasTimeline(given !== null),
        ),
        startTime: attribute(
          nullableTime(),
          (animation) => animation.startTime,
          (animation, time) => animation.setStartTime(time),
        ),
        currentTime: attribute(
          nullableTime(),
          (animation) => animation.currentTime,
          (animation, time) => animation.seek(time),
        ),
        playbackRate: attribute(
          idl.double,
          (animation) => animation.playbackRate,
          (animation, rate) => animation.setPlaybackRate(rate),
        ),
        playState: (animation) => animation.playState,
        replaceState: (animation) => animation.replaceState,
        pending: (animation) => animation.pendingTask !== null,
        ready: (animation) => animation.ready.get(),
        finished: (animation) => animation.finished.get(),
        ...eventHandlers("finish cancel remove"),
      },
      operations: {
        play: operation([], (animation) => animation.play()),
        pause: operation([], (animation) => animation.pause()),
        reverse: operation([], (animation) => animation.reverse()),
        finish: operation([], (animation) => animation.finish()),
        cancel: operation([], (animation) => animation.cancel()),
        updatePlaybackRate: operation([idl.double], (animation, rate) => animation.updatePlaybackRate(rate)),
        persist: operation([], (animation) => {
          animation.replaceState = "persisted";
          animation.changed();
        }),
        commitStyles: operation([], commitStyles),
      },
    };
  }),
  defineInterface({ name: "CSSTransition", inherits: "Animation", impl: CssTransition }, () => ({
    attributes: { transitionProperty: (transition) => transition.property },
  })),
  defineInterface({ name: "CSSAnimation", inherits: "Animation", impl: CssAnimation }, () => ({
    attributes: { animationName: (animation) => animation.name },
  })),
  defineInterface<KeyframeEffect>({ name: "AnimationEffect" }, () => ({
    operations: {
      getTiming: operation([], (effect) => effect.timing),
      getComputedTiming: operation([], (effect) => effect.computedTiming()),
      updateTiming: operation([idl.dictionary(timingMembers())], (effect, changes) =>
        change(effect, { timing: updatedTiming(effect.timing, changes) }),
      ),
    },
  })),
  defineInterface({ name: "KeyframeEffect", inherits: "AnimationEffect", impl: KeyframeEffect }, () => ({
    construct: staticOperation([idl.any, idl.variadic(idl.any)], constructEffect),
    attributes: {
      target: effectField("target", idl.nullable(idl.element)),
      pseudoElement: effectField("pseudoElement", pseudoSelector()),
      composite: effectField("composite", compositeOperation()),
    },
    operations: {
      getKeyframes: operation([], (effect) => effect.keyframes.map(describeKeyframe)),
      setKeyframes: operation([idl.custom(parseKeyframes)], (effect, keyframes) => change(effect, { keyframes })),
    },
  })),
  defineInterface<Timeline>({ name: "AnimationTimeline" }, () => ({
    attributes: { currentTime: (timeline) => timeline.time },
  })),
  defineInterface({ name: "DocumentTimeline", inherits: "AnimationTimeline", impl: Timeline }),
  defineEvent("AnimationPlaybackEvent", eventInterface, PlaybackEvent, () => {
    const time = idl.optional(nullableTime(), null);
    return { fields: { currentTime: time, timelineTime: time } };
  }).binding,
  definePartial<Node>(["Document"], () => ({ attributes: { timeline: timelineFor } })),
  definePartial<Node>(["Document", "ShadowRoot"], () => ({
    operations: { getAnimations: operation([], (root) => animationsUnder(root, (target) => target.scope === root)) },
  })),
  definePartial<Element>(["Element"], () => ({
    operations: {
      animate: operation([idl.any, idl.optional(idl.any)], animate),
      getAnimations: operation(
        [idl.dictionary({ subtree: idl.optional(idl.boolean, false) })],
        (element, { subtree }) =>
          animationsUnder(element, (target) =>
            subtree ? isShadowIncludingInclusiveAncestor(element, target) : target === element,
          ),
      ),
    },
  })),
];
