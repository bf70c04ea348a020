import type { Document, Element } from "@stillpage/html-parser";
import { elementWithAccessKey, useAccessKey } from "../activation/access-keys.js";
import { fire } from "../events/dispatch.js";
import { KeyboardEvent, type Modifiers, USER_EVENT } from "../events/ui-events.js";
import { fixUpFocus, focusedElement } from "../focus/focus.js";
import { documentState, hostOf, notifyState } from "../state/document-state.js";
import { keyDownDefault, keyPressDefault, keyUpDefault, reportCancelledKey, typeInto } from "./key-defaults.js";
import { findKey, type Key, requireKey, splitChord } from "./keys.js";

/** One tab's keyboard. Its events are trusted, and have their default actions. */
export class Keyboard {
  private readonly held = new Map<string, Key>();

  /** `focusedDocument` is asked before each event, since a listener may move focus to another frame. */
  constructor(private readonly focusedDocument: () => Document) {}

  /** The modifier keys that are down. */
  get modifiers(): Modifiers {
    const down = new Set([...this.held.values()].map(({ key }) => key));
    return {
      altKey: down.has("Alt"),
      ctrlKey: down.has("Control"),
      metaKey: down.has("Meta"),
      shiftKey: down.has("Shift"),
    };
  }

  /** Presses and releases a key or a chord: "a", "Enter", "Shift+Tab". An unknown name presses nothing. */
  press(chord: string): void {
    const names = splitChord(chord);
    for (const name of names) requireKey(name, false);
    try {
      for (const name of names) this.down(name);
      for (const name of names.toReversed()) this.up(name);
    } finally {
      // An aborted listener must not leave Shift held for the next action.
      for (const name of names) this.held.delete(requireKey(name, false).code);
    }
  }

  /** A key for each character that the layout has. The others arrive as text alone, as from an input method. */
  type(text: string): void {
    for (const character of text) {
      if (findKey(character, false) === null) this.insertText(character);
      else this.press(character);
    }
  }

  down(nameOrKey: string | Key): void {
    const key = this.resolve(nameOrKey);
    const repeat = this.held.has(key.code);
    this.held.set(key.code, key);
    this.noteKeyboardUse();
    const target = this.target();
    // An access key acts first, so no listener can stop it. The `keydown` still goes where the focus was.
    if (target !== null && this.tryAccessKey(key)) fire(target, this.event("keydown", target, key, repeat));
    else if (this.send("keydown", key, repeat, keyDownDefault)) this.typeCharacter(key, repeat);
  }

  /** The `keypress` of a key that is down, and its text. */
  character(key: Key, repeat = false): void {
    if (!this.tryAccessKey(key)) this.typeCharacter(key, repeat);
  }

  up(nameOrKey: string | Key): void {
    const key = this.resolve(nameOrKey);
    this.held.delete(key.code);
    this.send("keyup", key, false, keyUpDefault);
    if (key.key === " ") documentState(this.focusedDocument()).active.moveTo(null);
  }

  /** For input that says with each event which modifiers are down. It fires nothing. */
  holdModifiers(names: readonly string[]): void {
    for (const name of ["Alt", "Control", "Meta", "Shift"]) {
      const down = [...this.held].filter(([, { key }]) => key === name);
      if (!names.includes(name)) for (const [slot] of down) this.held.delete(slot);
      else if (down.length === 0) this.held.set(name, requireKey(name, false));
    }
  }

  /** Text with no key events. */
  insertText(text: string): void {
    const target = this.target();
    if (target !== null) typeInto(target, text);
  }

  private typeCharacter(key: Key, repeat: boolean): void {
    const { altKey, ctrlKey, metaKey } = this.modifiers;
    if (key.text === "" || altKey || ctrlKey || metaKey) return;
    const keyCode = key.text.codePointAt(0) ?? 0;
    this.send("keypress", { ...key, keyCode }, repeat, (target, event) => keyPressDefault(target, key.text, event));
  }

  private tryAccessKey({ text }: Key): boolean {
    const { altKey, ctrlKey, metaKey } = this.modifiers;
    if (text === "" || !altKey || ctrlKey || metaKey) return false;
    const holder = elementWithAccessKey(this.focusedDocument(), text);
    if (holder !== null) useAccessKey(holder);
    return holder !== null;
  }

  private resolve(nameOrKey: string | Key): Key {
    return typeof nameOrKey === "string" ? requireKey(nameOrKey, this.modifiers.shiftKey) : nameOrKey;
  }

  private noteKeyboardUse(): void {
    const state = documentState(this.focusedDocument());
    state.lastInputWasPointer = false;
    if (state.focusVisible || state.focus.element === null) return;
    state.focusVisible = true;
    notifyState(state.focus.element, "focus-visible");
  }

  private target(): Element | null {
    const document = this.focusedDocument();
    fixUpFocus(document);
    return focusedElement(document) ?? document.body ?? document.documentElement;
  }

  private event(type: string, target: Element, { key, code, keyCode, location }: Key, repeat: boolean): KeyboardEvent {
    const fields = { key, code, keyCode, location, repeat, charCode: type === "keypress" ? keyCode : 0 };
    return new KeyboardEvent(type, { ...USER_EVENT, ...this.modifiers, ...fields, view: hostOf(target)?.window });
  }

  /** True if neither a listener nor the default action used the key up. */
  private send(
    type: string,
    key: Key,
    repeat: boolean,
    defaultAction: (target: Element, event: KeyboardEvent) => boolean,
  ): boolean {
    const target = this.target();
    if (target === null) return false;
    const event = this.event(type, target, key, repeat);
    if (fire(target, event)) return !defaultAction(target, event);
    reportCancelledKey(target, event);
    return false;
  }
}
