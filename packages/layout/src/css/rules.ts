// A parsed style sheet. It belongs to no document, so a host may cache it; only CSSOM edits one, after copying it.
import type { SelectorList } from "@stillpage/html-parser";
import type { Condition } from "./conditions.js";
import type { DeclarationBlock } from "./declarations.js";
import type { MediaQueryList } from "./media.js";

export interface StyleRule {
  readonly kind: "style";
  /** Null for the declarations that follow a nested rule, which take their parent's selectors. */
  selectorText: string | null;
  selectors: SelectorList;
  block: DeclarationBlock;
  readonly children: Rule[];
}

export interface ContainerQuery {
  readonly name: string | null;
  readonly condition: Condition | null;
}

interface Group {
  prelude: string;
  readonly children: Rule[];
}

export type GroupRule =
  | (Group & { readonly kind: "media" })
  | (Group & { readonly kind: "supports"; readonly isSupported: boolean })
  | (Group & { readonly kind: "container"; readonly queries: readonly ContainerQuery[] })
  /** The name's dotted parts: none for an anonymous layer. */
  | (Group & { readonly kind: "layer"; readonly name: readonly string[] });

export interface ImportRule {
  readonly kind: "import";
  readonly text: string;
  /** As written. */
  readonly href: string;
  readonly layer: readonly string[] | null;
  readonly isSupported: boolean;
  readonly media: MediaQueryList;
}

export interface Keyframe {
  /** Percentages. */
  readonly offsets: readonly number[];
  readonly block: DeclarationBlock;
}

export interface KeyframesRule {
  readonly kind: "keyframes";
  readonly text: string;
  readonly name: string;
  readonly frames: readonly Keyframe[];
}

/** https://drafts.css-houdini.org/css-properties-values-api/#at-property-rule */
export interface PropertyRule {
  readonly kind: "property";
  readonly text: string;
  readonly name: string;
  /** The value grammar's form of the syntax, or null for any value. */
  readonly syntax: string | null;
  readonly inherits: boolean;
  readonly initial: string | null;
}

/** Its descriptors are read only if web fonts are loaded. */
export interface FontFaceRule {
  readonly kind: "font-face";
  readonly text: string;
  /** Null for the document's. */
  readonly baseUrl: string | null;
}

export type Rule =
  | FontFaceRule
  | StyleRule
  | GroupRule
  | ImportRule
  | KeyframesRule
  | PropertyRule
  | { readonly kind: "layer-statement"; readonly text: string; readonly names: readonly (readonly string[])[] }
  /** A valid rule that changes no style here, such as `@page`. `name` has no at sign. */
  | { readonly kind: "inert"; readonly text: string; readonly name: string };
