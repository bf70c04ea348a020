// A page's content with all but its structure taken away. `extract.ts` makes it and `write.ts` spells it.

export interface Link {
  readonly href: string;
  text: string;
}

/** What the ancestors of a piece of text make of it. Kept flat, so that a link around several blocks needs no special case. */
export interface Marks {
  readonly link: Link | null;
  readonly strong: boolean;
  readonly emphasis: boolean;
  readonly deleted: boolean;
  readonly code: boolean;
}

export const NO_MARKS: Marks = { link: null, strong: false, emphasis: false, deleted: false, code: false };

export interface Run {
  /** "\n" is a line break. For an image, its alternative text. */
  text: string;
  readonly marks: Marks;
  /** The URL of an image; "" for one that is not worth its length. */
  readonly image?: string;
}

export type Block =
  | { readonly kind: "paragraph"; readonly runs: readonly Run[] }
  | { readonly kind: "heading"; readonly level: number; readonly blocks: readonly Block[] }
  | { readonly kind: "code"; readonly text: string; readonly language: string }
  /** `number` is null in a list without order. */
  | { readonly kind: "item"; readonly number: number | null; readonly blocks: Block[] }
  | { readonly kind: "quote"; readonly blocks: readonly Block[] }
  | { readonly kind: "table"; readonly hasHeader: boolean; readonly rows: readonly (readonly (readonly Block[])[])[] }
  | { readonly kind: "rule" };
