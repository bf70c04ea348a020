import type { ElementRecord } from "../interface/tree.js";
import { spacedWords } from "./words.js";

const RISKY_NAMES = `submit, send, post, publish, delete, remove, destroy, erase, pay, payment, buy, purchase, place order,
  checkout, transfer, withdraw, donate, subscribe, confirm, approve, deploy, merge, archive`;

/** P7: a test of whether a name holds one of the risky words, or of the host's own. Case splits no word of a name. */
export function riskyNameTest(more: readonly string[] = []): (name: string) => boolean {
  const wordsOf = (text: string): string => spacedWords(text.toLowerCase());
  const phrases = [...RISKY_NAMES.split(","), ...more].map(wordsOf).filter((phrase) => phrase.trim() !== "");
  return (name) => {
    const words = wordsOf(name);
    return phrases.some((phrase) => words.includes(phrase));
  };
}

export function typeOf({ attributes }: ElementRecord): string {
  return attributes.type?.toLowerCase() ?? "";
}

/** https://html.spec.whatwg.org/multipage/forms.html#concept-submit-button */
export function isSubmitButton(element: ElementRecord): boolean {
  const type = typeOf(element);
  if (element.tag === "button") return type !== "button" && type !== "reset";
  return element.tag === "input" && (type === "submit" || type === "image");
}
