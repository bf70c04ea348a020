// Keys as a US keyboard reports them. https://w3c.github.io/uievents-code/
export interface KeyStroke {
  readonly key: string;
  readonly code: string;
  readonly keyCode: number;
  /** What it types. Empty for a key that types nothing. */
  readonly text: string;
  readonly shift: boolean;
}

const KEY_CODES: Readonly<Record<string, number>> = {
  Backspace: 8,
  Tab: 9,
  Enter: 13,
  Escape: 27,
  PageUp: 33,
  PageDown: 34,
  End: 35,
  Home: 36,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
  Delete: 46,
};

/** `name` is a named key or one character. */
export function keyStroke(name: string): KeyStroke {
  if (name === "Shift+Tab") return { ...keyStroke("Tab"), shift: true };
  if (name === "Space" || name === " ") return { key: " ", code: "Space", keyCode: 32, text: " ", shift: false };
  if (Object.hasOwn(KEY_CODES, name))
    return { key: name, code: name, keyCode: KEY_CODES[name], text: name === "Enter" ? "\r" : "", shift: false };
  const upper = name.toUpperCase();
  const code = /^[a-z]$/i.test(name) ? `Key${upper}` : /^\d$/.test(name) ? `Digit${name}` : "";
  return { key: name, code, keyCode: code === "" ? 0 : upper.charCodeAt(0), text: name, shift: /^[A-Z]$/.test(name) };
}
