// Parsed selectors are plain data that belongs to no document, so a host may cache them.

export type Combinator = " " | ">" | "+" | "~";

/** The pseudo-classes that the tree alone cannot answer. */
export const STATE_PSEUDO_CLASSES = [
  "active",
  "autofill",
  "checked",
  "default",
  "defined",
  "disabled",
  "enabled",
  "focus",
  "focus-visible",
  "focus-within",
  "fullscreen",
  "hover",
  "in-range",
  "indeterminate",
  "invalid",
  "modal",
  "open",
  "optional",
  "out-of-range",
  "picture-in-picture",
  "placeholder-shown",
  "popover-open",
  "read-only",
  "read-write",
  "required",
  "target",
  "user-invalid",
  "user-valid",
  "valid",
  "visited",
] as const;
export type StatePseudoClass = (typeof STATE_PSEUDO_CLASSES)[number];

export type AttributeOperator = "" | "=" | "~=" | "|=" | "^=" | "$=" | "*=";

/** `undefined` accepts any namespace and `null` only none. */
export type NamespaceTest = string | null | undefined;

export interface AttributeSelector {
  readonly kind: "attribute";
  readonly name: string;
  readonly lowerName: string;
  readonly namespace: NamespaceTest;
  /** "" tests only for presence. */
  readonly operator: AttributeOperator;
  readonly value: string;
  /** "html" ignores case on HTML elements only. */
  readonly ignoreCase: boolean | "html";
}

/** `:first-child` and its kin are spelt as these too. */
export interface NthSelector {
  readonly kind: "nth";
  readonly step: number;
  readonly offset: number;
  readonly fromEnd: boolean;
  readonly among: "children" | "type" | SelectorList;
}

export type SimpleSelector =
  /** The universal selector has the name "*". */
  | { readonly kind: "type"; readonly name: string; readonly lowerName: string; readonly namespace: NamespaceTest }
  | { readonly kind: "id" | "class" | "custom-state"; readonly name: string }
  | AttributeSelector
  | NthSelector
  | { readonly kind: "state"; readonly name: StatePseudoClass }
  /** "anchor" is the element that a `:has()` argument is relative to. */
  | { readonly kind: "root" | "empty" | "scope" | "link" | "anchor" }
  /** `:where()` and `&` are "is" with another specificity. */
  | { readonly kind: "is" | "not" | "has"; readonly list: SelectorList }
  | { readonly kind: "host" | "host-context"; readonly list: SelectorList | null }
  | { readonly kind: "lang"; readonly ranges: readonly string[] }
  | { readonly kind: "dir"; readonly direction: string };

export interface CompoundSelector {
  readonly simples: readonly SimpleSelector[];
  /** How this compound relates to the one on its left; null for the leftmost. */
  readonly combinator: Combinator | null;
}

export interface ComplexSelector {
  /** Right to left: the first is the subject, or the originating element of a pseudo-element. */
  readonly compounds: readonly CompoundSelector[];
  /** Ids, classes and types in ten bits each, so that specificities compare as numbers. */
  readonly specificity: number;
  /** The last pseudo-element's name in lower case, without colons; never "slotted" or "part". */
  readonly pseudoElement: string | null;
  /** The argument of `::slotted()`. The compounds then describe the slot. */
  readonly slotted: SelectorList | null;
  /** The names in `::part()`. The compounds then describe the host. */
  readonly part: readonly string[] | null;
  /** Pseudo-classes written after a pseudo-element. */
  readonly trailing: readonly SimpleSelector[];
}

export type SelectorList = readonly ComplexSelector[];
