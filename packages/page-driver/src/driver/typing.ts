// The commands of the keyboard, and of form controls.
import type { CommandParams, FieldEntry } from "../interface/commands.js";
import { DriverError } from "../interface/errors.js";
import type { Outcome } from "../interface/results.js";
import type { ElementRecord } from "../interface/tree.js";
import { keyReceiver } from "../policy/focus.js";
import { typeOf } from "../policy/risky.js";
import { isField } from "../policy/sensitive.js";
import { MAX_VALUE, type Target } from "../snapshot/items.js";
import type { PageView } from "../snapshot/page-view.js";
import { collapse, quote } from "../text/quote.js";
import { clickStakes, type Intent, keyStakes, NO_STAKES, withConsent } from "./consent.js";
import { asDriverError } from "./failure.js";
import { baseline, type Deed, outcomeOf } from "./outcome.js";
import { planClick, reach, refuseTarget, sendClick } from "./pointing.js";
import type { Step } from "./step.js";

const OTHER_FIELD = "Choose a field that can be typed into.";
const PLAIN_TYPES = /^(?:text|search|email|url|tel|number|)$/;

type Entry = FieldEntry & { readonly submit?: boolean };

/** One field's change, checked and ready to be made. */
interface Edit extends Intent, Deed {
  readonly target: Target;
  make(view: PageView): Promise<void>;
}

function refuseSensitive(what: string): never {
  throw new DriverError("sensitive_field", `${what} is a sensitive field.`);
}

/** K1 and K2. */
function checkedReceiver(view: PageView): ElementRecord | null {
  const receiver = keyReceiver(view);
  return receiver !== null && view.isSensitive(receiver) ? refuseSensitive("The focused element") : receiver;
}

/** K1. A secret goes nowhere but to its own field, so for one the focus must be seen. */
async function requireFocus(step: Step, target: Target, isSecret: boolean): Promise<PageView> {
  await step.requireSamePage();
  const view = await step.look();
  const { id } = target.element;
  if (keyReceiver(view)?.id === id) {
    if (!isSecret && view.target(id)?.sensitive) refuseSensitive(target.line);
    return view;
  }
  checkedReceiver(view);
  if (view.root.focus !== null || isSecret) refuseTarget(target, "the page moved the focus away from it");
  return view;
}

function secretFor(step: Step, name: string, target: Target): string {
  const { secrets = [], host } = step.services;
  if (!host.capabilities.secrets) throw new DriverError("unsupported_capability", "This backend types no secrets.");
  const { origin } = target.document;
  const here = secrets.filter((secret) => secret.origin === origin);
  const found = here.find((secret) => secret.name === name);
  if (found !== undefined) return found.value;
  const next =
    here.length === 0 ? "Ask the person for help." : `Use one of: ${here.map((each) => each.name).join(", ")}.`;
  if (secrets.some((secret) => secret.name === name))
    throw new DriverError("origin_not_granted", `That secret is not for ${origin}.`, { next });
  throw new DriverError("invalid_params", `There is no secret of that name for ${origin}.`, { next });
}

function textEdit(step: Step, target: Target, { text = "", secret, submit }: Entry): Edit {
  const { element, node } = target;
  const isSecret = secret !== undefined;
  if (target.sensitive && !isSecret) {
    const names = step.services.secrets
      ?.filter(({ origin }) => origin === target.document.origin)
      .map(({ name }) => name);
    const next = names?.length ? `Type one of the secrets instead: ${names.join(", ")}.` : undefined;
    throw new DriverError("sensitive_field", `${target.line} is a sensitive field.`, { next });
  }
  const takesText = /^(?:input|textarea)$/.test(element.tag) ? isField(element) : node.states?.editable;
  if (!takesText || typeOf(element) === "file") refuseTarget(target, "it takes no text", OTHER_FIELD);
  const value = isSecret ? secretFor(step, secret, target) : text;
  const limit = Number.parseInt(element.attributes.maxlength ?? "", 10);
  if (limit >= 0 && value.length > limit && typeOf(element) !== "number")
    refuseTarget(target, `it takes at most ${limit} characters`, "Type something shorter.");
  const replace = (): Promise<void> =>
    step.page.replaceText(element.id, value).catch((thrown) => {
      // The page's reason may quote the text, or count it.
      const { code, message, details } = asDriverError(thrown);
      if (isSecret) throw new DriverError(code, `${target.line} did not take the secret.`, details);
      if (code !== "element_not_interactable") throw thrown;
      throw new DriverError(code, message, { next: "Type a value that this field takes.", ...details });
    });
  return {
    prompt: { action: "type", typed: isSecret ? undefined : text },
    target,
    stakes: NO_STAKES,
    notes: isSecret ? [`Typed the secret ${quote(secret)}.`] : [],
    async make(view) {
      await reach(step, view, target);
      await step.requireSamePage();
      await step.page.focus(element.id);
      const focused = await requireFocus(step, target, isSecret);
      // Only now, because some pages lift `readonly` on focus to ward off autofill.
      if (focused.target(element.id)?.node.states?.readonly) refuseTarget(target, "it is read-only", OTHER_FIELD);
      if (isSecret) step.tab.sensitiveIds.add(element.id);
      await step.input(replace);
    },
    verify(after) {
      const field = after.target(element.id);
      // Enter may well empty a field, and a sensitive one's value is not to be compared with anything.
      if (submit || field === undefined || field.sensitive) return [];
      // A browser gives a date, or an editor's content, in a form of its own.
      if (!/^(?:input|textarea)$/.test(element.tag) || !PLAIN_TYPES.test(typeOf(element))) return [];
      const now = collapse(field.node.value ?? "");
      return now === collapse(node.value ?? "") && now !== collapse(value)
        ? [`${field.line} did not keep the text.`]
        : [];
    },
  };
}

function checkEdit(step: Step, view: PageView, target: Target, checked: boolean): Edit {
  const now = target.node.states?.checked;
  if (now === undefined) refuseTarget(target, "it is not a checkbox, a radio button or a switch", "Click it instead.");
  if (now === true && !checked && target.role.endsWith("radio"))
    refuseTarget(target, "a radio button cannot be unchecked", "Check another one of its group.");
  const state = checked ? "checked" : "unchecked";
  const stakes = now === checked ? NO_STAKES : clickStakes(step, view, target, null);
  return {
    prompt: { action: "click" },
    target,
    stakes,
    notes: now === checked ? [`${target.line} was ${state} already.`] : [],
    async make(current) {
      if (current.target(target.element.id)?.node.states?.checked === checked) return;
      const plan = await planClick(step, current, target);
      if ((plan.stakes.isRisky && !stakes.isRisky) || (plan.stakes.submits && !stakes.submits))
        refuseTarget(target, "a click on it would set off another control too", "Click it instead.");
      await sendClick(step, current, plan, 1);
    },
    verify(after) {
      const result = after.target(target.element.id);
      return result === undefined || result.node.states?.checked === checked
        ? []
        : [`${result.line} did not become ${state}.`];
    },
  };
}

function selectEdit(step: Step, target: Target, values: readonly string[]): Edit {
  if (target.sensitive) refuseSensitive(target.line);
  const { options } = target.node;
  if (options === undefined) refuseTarget(target, "it is not a native list", "Click it, and then click the option.");
  if (values.length !== 1 && target.element.attributes.multiple === undefined)
    throw new DriverError("invalid_params", `${target.line} takes exactly one option.`);
  const indexes = values.map((wanted) => {
    const byLabel = options.findIndex(({ label }) => collapse(label) === collapse(wanted));
    const index = byLabel >= 0 ? byLabel : options.findIndex(({ value }) => value === wanted);
    if (index < 0) {
      const message = `There is no option ${quote(wanted, MAX_VALUE)} in ${target.line}`;
      throw new DriverError("element_not_found", message, {
        next: "Give an option's label or value; find searches them all.",
      });
    }
    return options[index].disabled ? refuseTarget(target, `the option ${quote(wanted, MAX_VALUE)} is disabled`) : index;
  });
  return {
    prompt: { action: "click" },
    target,
    stakes: NO_STAKES,
    async make(view) {
      await reach(step, view, target);
      await step.input(() => step.page.select(target.element.id, indexes));
    },
    verify(after) {
      const now = after.target(target.element.id)?.node.options ?? [];
      const isAsAsked =
        now.length !== options.length || now.every(({ selected }, index) => selected === indexes.includes(index));
      return isAsAsked ? [] : [`${target.role} ${quote(target.name, MAX_VALUE)} does not show what was chosen.`];
    },
  };
}

function editOf(step: Step, view: PageView, entry: Entry): Edit {
  const target = step.resolve(entry.ref, view);
  if (entry.checked !== undefined) return checkEdit(step, view, target, entry.checked);
  return entry.values === undefined ? textEdit(step, target, entry) : selectEdit(step, target, entry.values);
}

/** `type`, `check` and `select`. */
export async function edit(step: Step, entry: Entry): Promise<Outcome> {
  const before = await baseline(step);
  const plan = await withConsent(step, before.view, (view) => {
    const planned = editOf(step, view, entry);
    return entry.submit ? { ...planned, stakes: keyStakes(step, view, planned.target.element, "Enter") } : planned;
  });
  // Only what Enter sets off is risky, and not the suggestions that typing fetches.
  if (entry.submit) step.tab.host.holding?.holdEverything(false);
  await plan.make(step.tab.view ?? before.view);
  if (entry.submit) {
    const view = await requireFocus(step, plan.target, entry.secret !== undefined);
    const { isRisky } = keyStakes(step, view, plan.target.element, "Enter");
    step.tab.host.holding?.holdEverything(isRisky || plan.stakes.isRisky);
    await step.input(() => step.page.press("Enter"));
  }
  return outcomeOf(step, before, plan);
}

/** `hasBegun` says that input for the next field may have reached the page. */
function fillProgress(refs: readonly string[], filled: number, hasBegun: boolean): string {
  if (filled === 0 && !hasBegun) return "No field was filled.";
  const named = (some: readonly string[]): string => some.join(", ") || "none";
  const unsure = hasBegun ? ` May have changed: ${refs[filled]}.` : "";
  return `Filled: ${named(refs.slice(0, filled))}.${unsure} Not filled: ${named(refs.slice(filled + Number(hasBegun)))}.`;
}

export async function fill(step: Step, { fields }: CommandParams["fill"]): Promise<Outcome> {
  const before = await baseline(step);
  const { run } = step;
  const made: Edit[] = [];
  const refs = fields.map(({ ref }) => ref);
  let finishedInputs = 0;
  run.progress = () => fillProgress(refs, made.length, run.inputs > finishedInputs);
  for (const entry of fields) {
    const { target } = editOf(step, before.view, entry);
    // An earlier field may enable a later one.
    if (target.node.states?.disabled && entry === fields[0]) refuseTarget(target, "it is disabled");
    if (target.node.states?.readonly)
      refuseTarget(target, "it is read-only", "Leave it out, or type into it by itself.");
  }
  for (const entry of fields) {
    const view = made.length === 0 ? before.view : await step.look();
    const plan = await withConsent(step, view, (current) => editOf(step, current, entry));
    // A risky field's requests stay held while the later ones are filled.
    if (made.some(({ stakes }) => stakes.isRisky)) step.tab.host.holding?.holdEverything(true);
    await plan.make(step.tab.view ?? view);
    made.push(plan);
    finishedInputs = run.inputs;
  }
  return outcomeOf(step, before, {
    target: made.at(-1)?.target,
    notes: made.flatMap(({ notes = [] }) => notes),
    verify: (after) => made.flatMap((each) => each.verify?.(after) ?? []),
  });
}

export async function press(step: Step, { key: given }: CommandParams["press"]): Promise<Outcome> {
  const key = given === " " ? "Space" : given;
  const before = await baseline(step);
  const { target } = await withConsent(step, before.view, (view) => {
    const receiver = checkedReceiver(view);
    const stakes = keyStakes(step, view, receiver, key);
    return { prompt: { action: "press", key }, target: (receiver && view.target(receiver.id)) ?? undefined, stakes };
  });
  await step.input(() => step.page.press(key));
  return outcomeOf(step, before, { target });
}

export async function upload(step: Step, { ref, files }: CommandParams["upload"]): Promise<Outcome> {
  const send = step.services.host.capabilities.upload ? step.page.upload?.bind(step.page) : undefined;
  if (send === undefined) throw new DriverError("unsupported_capability", "Files cannot be uploaded here.");
  const before = await baseline(step);
  const { target } = await withConsent(step, before.view, (view) => ({
    prompt: { action: "click" },
    target: step.resolve(ref, view),
    stakes: NO_STAKES,
  }));
  await step.input(() => send(target.element.id, files));
  return outcomeOf(step, before, {
    target,
    notes: [`The field has ${files.length === 1 ? "1 file" : `${files.length} files`} now.`],
  });
}
