// https://drafts.csswg.org/web-animations-1/#processing-a-keyframes-argument
import {
  chargeBytes,
  chargeSteps,
  enumerableOwnKeys,
  getMethod,
  isNullish,
  isObject,
  iterableToList,
  type JSObject,
  once,
  type Value,
} from "@stillpage/js-interpreter";
import { type EffectKeyframe, keyframeTexts, supportedProperties, supportsCss } from "@stillpage/layout";
import { STEPS_PER_CSS_CHARACTER } from "../cssom/declaration.js";
import { conversionError, type IdlType, idl } from "../idl/index.js";
import { parseEasing } from "./timing.js";

export const KEYFRAME_BYTES = 320;
const VALUE_STEPS = 400;

export interface Keyframe extends EffectKeyframe {
  /** Whether `offset` was worked out from its neighbours'. */
  readonly isSpaced?: boolean;
}

interface Draft {
  offset: number | null;
  easing: string;
  composite: string;
  readonly values: Map<string, string>;
}

function memberName(property: string): string {
  if (property === "float" || property === "offset") return property === "float" ? "cssFloat" : "cssOffset";
  return property.startsWith("--") ? property : property.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}

const propertiesByMember = once(() => new Map(supportedProperties().map((name) => [memberName(name), name])));

/** The members of `object` that name properties, each with its property. */
function animatedMembers(object: JSObject): [member: string, property: string][] {
  const members = enumerableOwnKeys(object).map(String).sort();
  return members.flatMap((member): [string, string][] => {
    const property = member.startsWith("--") ? member : propertiesByMember().get(member);
    return property === undefined ? [] : [[member, property]];
  });
}

function setValue({ values }: Draft, property: string, text: string): void {
  chargeSteps(VALUE_STEPS + text.length * STEPS_PER_CSS_CHARACTER);
  chargeBytes(KEYFRAME_BYTES + text.length);
  if (supportsCss(property, text)) values.set(property, text);
}

const iterates = (value: Value): value is JSObject =>
  isObject(value) && getMethod(value, Symbol.iterator) !== undefined;
const compositeOrAuto = (): IdlType<string> => idl.enumeration("replace", "add", "accumulate", "auto");
const emptyDraft = (): Draft => ({ offset: null, easing: "linear", composite: "auto", values: new Map() });

function oneOrMany<T>(type: IdlType<T>): IdlType<T[]> {
  return idl.optional(
    idl.custom((value) => (iterates(value) ? idl.sequence(type).convert(value) : [type.convert(value)])),
    [],
  );
}

function fromList(list: JSObject): Draft[] {
  const settings = idl.dictionary({
    composite: idl.optional(compositeOrAuto(), "auto"),
    easing: idl.optional(idl.custom(parseEasing), "linear"),
    offset: idl.optional(idl.nullable(idl.double), null),
  });
  return iterableToList(list).map((item) => {
    chargeBytes(KEYFRAME_BYTES);
    const draft = { ...emptyDraft(), ...settings.convert(item) };
    if (!isObject(item)) return draft;
    for (const [member, property] of animatedMembers(item))
      setValue(draft, property, idl.DOMString.convert(item.get(member)));
    return draft;
  });
}

/** `{ opacity: [0, 1] }`. Its keyframes come with the places that their lists gave them. */
function fromProperties(object: JSObject): [drafts: Draft[], places: number[]] {
  const { composite, easing, offset } = idl
    .dictionary({
      composite: oneOrMany(compositeOrAuto()),
      easing: oneOrMany(idl.custom(parseEasing)),
      offset: oneOrMany(idl.nullable(idl.double)),
    })
    .convert(object);
  const byPlace = new Map<number, Draft>();
  for (const [member, property] of animatedMembers(object)) {
    const texts = oneOrMany(idl.DOMString).convert(object.get(member));
    for (const [index, text] of texts.entries()) {
      const place = texts.length === 1 ? 1 : index / (texts.length - 1);
      const draft = byPlace.get(place) ?? emptyDraft();
      byPlace.set(place, draft);
      setValue(draft, property, text);
    }
  }
  const places = [...byPlace.keys()].sort((a, b) => a - b);
  const drafts = places.map((place, index) => ({
    ...(byPlace.get(place) as Draft),
    offset: offset[index] ?? null,
    easing: easing[index % easing.length] ?? "linear",
    composite: composite[index % composite.length] ?? "auto",
  }));
  return [drafts, offset.length === 0 ? places : []];
}

/** https://drafts.csswg.org/web-animations-1/#compute-missing-keyframe-offsets */
function spacedOffsets(drafts: readonly Draft[]): number[] {
  const last = drafts.length - 1;
  const offsets = drafts.map(({ offset }, index) => offset ?? (index === last ? 1 : index === 0 ? 0 : Number.NaN));
  for (let known = 0, index = 1; index <= last; index++) {
    if (Number.isNaN(offsets[index])) continue;
    const [from, start] = [known, offsets[known]];
    for (known++; known < index; known++)
      offsets[known] = start + ((offsets[index] - start) * (known - from)) / (index - from);
  }
  return offsets;
}

export function parseKeyframes(value: Value): Keyframe[] {
  if (isNullish(value)) return [];
  const object = idl.object.convert(value);
  const [drafts, places] = iterates(object) ? [fromList(object), []] : fromProperties(object);
  const given = drafts.flatMap(({ offset }) => offset ?? []);
  if (given.some((offset, index) => offset < (given[index - 1] ?? 0) || offset > 1))
    throw conversionError("Offsets must be in the range [0,1] and must not decrease.");
  const offsets = places.length > 0 ? places : spacedOffsets(drafts);
  return drafts.map((draft, index) => ({ ...draft, offset: offsets[index], isSpaced: draft.offset === null }));
}

/** What `getKeyframes` gives for one. */
export function describeKeyframe(keyframe: Keyframe): object {
  const { offset, easing, composite, isSpaced } = keyframe;
  const values = [...keyframeTexts(keyframe)].map(([property, text]) => [memberName(property), text]);
  chargeSteps(VALUE_STEPS * (values.length + 1));
  return { offset: isSpaced ? null : offset, easing, composite, ...Object.fromEntries(values), computedOffset: offset };
}
