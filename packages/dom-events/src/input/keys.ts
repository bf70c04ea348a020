// The US keyboard layout, with the `key`, `code` and legacy `keyCode` that Chromium reports.
import { InputError, quote } from "../notices.js";

export interface Key {
  readonly key: string;
  readonly code: string;
  readonly keyCode: number;
  /** What the key types; "" for one that types nothing. Enter types "\r". */
  readonly text: string;
  readonly location?: number;
}

const LEFT = 1;
const RIGHT = 2;
const F1_KEY_CODE = 112;

const MODIFIER_KEY_CODES = new Map(Object.entries({ Shift: 16, Control: 17, Alt: 18, Meta: 91 }));
const NAMED_KEY_CODES = new Map(
  Object.entries({
    Backspace: 8,
    Tab: 9,
    Enter: 13,
    Pause: 19,
    CapsLock: 20,
    Escape: 27,
    PageUp: 33,
    PageDown: 34,
    End: 35,
    Home: 36,
    ArrowLeft: 37,
    ArrowUp: 38,
    ArrowRight: 39,
    ArrowDown: 40,
    PrintScreen: 44,
    Insert: 45,
    Delete: 46,
    ContextMenu: 93,
    NumLock: 144,
    ScrollLock: 145,
  }),
);
const ALIASES = new Map(Object.entries({ "\n": "Enter", "\r": "Enter", "\t": "Tab", Esc: "Escape", Ctrl: "Control" }));

/** `code`, `keyCode`, and the characters without and with Shift. */
type PrintingKey = readonly [code: string, keyCode: number, characters: string];

function printingKeys(): PrintingKey[] {
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map(
    (letter): PrintingKey => [`Key${letter}`, letter.charCodeAt(0), letter.toLowerCase() + letter],
  );
  const digits = [...")!@#$%^&*("].map((symbol, digit): PrintingKey => [`Digit${digit}`, 48 + digit, digit + symbol]);
  return [
    ...letters,
    ...digits,
    ["Space", 32, "  "],
    ["Semicolon", 186, ";:"],
    ["Equal", 187, "=+"],
    ["Comma", 188, ",<"],
    ["Minus", 189, "-_"],
    ["Period", 190, ".>"],
    ["Slash", 191, "/?"],
    ["Backquote", 192, "`~"],
    ["BracketLeft", 219, "[{"],
    ["Backslash", 220, "\\|"],
    ["BracketRight", 221, "]}"],
    ["Quote", 222, "'\""],
  ];
}

function findPrintingKey(name: string, shift: boolean): Key | null {
  const isCharacter = name.length === 1;
  const row = printingKeys().find(([code, , characters]) => (isCharacter ? characters.includes(name) : code === name));
  if (row === undefined) return null;
  const [code, keyCode, characters] = row;
  const text = characters[shift || name === characters[1] ? 1 : 0];
  return { key: text, code, keyCode, text };
}

function findModifierKey(name: string): Key | null {
  const key = name.replace(/(?:Left|Right)$/, "");
  const keyCode = MODIFIER_KEY_CODES.get(key);
  if (keyCode === undefined) return null;
  const isRight = name.endsWith("Right");
  return { key, code: key + (isRight ? "Right" : "Left"), keyCode, text: "", location: isRight ? RIGHT : LEFT };
}

/** By its `key` ("a", "Enter") or its `code` ("KeyA", "Space"). Null if the layout has no such key. */
export function findKey(nameOrAlias: string, shift: boolean): Key | null {
  const name = ALIASES.get(nameOrAlias) ?? nameOrAlias;
  const functionKey = /^F([1-9]|1[0-2])$/.exec(name);
  const keyCode = functionKey === null ? NAMED_KEY_CODES.get(name) : F1_KEY_CODE + Number(functionKey[1]) - 1;
  if (keyCode !== undefined) return { key: name, code: name, keyCode, text: name === "Enter" ? "\r" : "" };
  return findModifierKey(name) ?? findPrintingKey(name, shift);
}

export function requireKey(name: string, shift: boolean): Key {
  const key = findKey(name, shift);
  if (key !== null) return key;
  // A character of another layout, which has no code on this one.
  if (/^\P{C}$/u.test(name)) return { key: name, code: "", keyCode: 0, text: name };
  throw new InputError(
    `Unknown key ${quote(name)}: use one character, or a name such as Enter, ArrowDown or Shift+Tab`,
  );
}

/** "Control+Shift+a" as its keys. A last "+" is the plus key. */
export function splitChord(chord: string): string[] {
  return chord.split(/(?<=[^+])\+/);
}
