import { html, type Parser, type Token } from "parse5";
import type { Element } from "../tree/element.js";
import { FormattingParser } from "./formatting-parser.js";
import { RunTokenizer } from "./run-tokenizer.js";
import type { TreeTypes } from "./tree-adapter.js";

const { TAG_ID } = html;

/**
 * A `<select>` is on the stack of open elements under this tag, which has all that it needs of parse5: it is special,
 * bounds every scope but a table's, and has no insertion mode.
 */
const STAND_IN = TAG_ID.APPLET;

/** In these insertion modes spaces are kept and words dropped: in a column group, and in and after a frameset. parse5 exports no names. */
const dropsWords = (mode: number): boolean => mode === 11 || mode === 19 || mode === 20 || mode === 22;

/**
 * https://html.spec.whatwg.org/multipage/parsing.html#parsing-main-inbody
 *
 * A `<select>` may hold any markup. parse5 still has the insertion modes that dropped all but options, so this keeps it out of them.
 */
export class SelectParser extends FormattingParser {
  private modeAtSelect: SelectParser["insertionMode"] | null = null;

  constructor(...args: ConstructorParameters<typeof Parser<TreeTypes>>) {
    super(...args);
    const { inForeignNode } = this.tokenizer;
    this.tokenizer = new RunTokenizer(this, () => !dropsWords(this.insertionMode));
    this.tokenizer.inForeignNode = inForeignNode;
  }

  override _startTagOutsideForeignContent(token: Token.TagToken): void {
    this.boundRepairs();
    if (!this.prepareFor(token)) return;
    super._startTagOutsideForeignContent(token);
    this.insertionMode = this.modeAtSelect ?? this.insertionMode;
    this.modeAtSelect = null;
  }

  override _endTagOutsideForeignContent(token: Token.TagToken): void {
    this.boundRepairs();
    const concernsSelect = (token.tagID === TAG_ID.SELECT || token.tagID === STAND_IN) && this.hasSelectInScope();
    if (!concernsSelect) super._endTagOutsideForeignContent(token);
    else if (token.tagID === TAG_ID.SELECT) this.openElements.popUntilTagNamePopped(STAND_IN);
  }

  override _insertElement(token: Token.TagToken, namespace: html.NS): void {
    const isSelect = token.tagID === TAG_ID.SELECT && namespace === html.NS.HTML;
    if (isSelect) this.modeAtSelect = this.insertionMode;
    super._insertElement(isSelect ? { ...token, tagID: STAND_IN } : token, namespace);
  }

  /** Only a fragment's context comes here. */
  override _resetInsertionModeForSelect(): void {
    this.fragmentContextID = STAND_IN;
    this._resetInsertionMode();
  }

  private hasSelectInScope(): boolean {
    const { openElements } = this;
    const index = openElements.indexOfTopmost(STAND_IN);
    return (
      index >= 0 && (openElements.items[index] as Element).htmlTag === "select" && openElements.hasInScope(STAND_IN)
    );
  }

  /** Closes what a start tag ends. False if the tag is then to be ignored. */
  private prepareFor({ tagID }: Token.TagToken): boolean {
    const { openElements } = this;
    switch (tagID) {
      case TAG_ID.SELECT:
      case TAG_ID.INPUT:
        if (tagID === TAG_ID.SELECT && this.fragmentContext?.htmlTag === "select") return false;
        if (!this.hasSelectInScope()) return true;
        openElements.popUntilTagNamePopped(STAND_IN);
        return tagID === TAG_ID.INPUT;
      case TAG_ID.OPTION:
        if (this.hasSelectInScope()) openElements.generateImpliedEndTagsWithExclusion(TAG_ID.OPTGROUP);
        return true;
      case TAG_ID.OPTGROUP:
      case TAG_ID.HR:
        if (!this.hasSelectInScope()) return true;
        if (tagID === TAG_ID.HR && openElements.hasInButtonScope(TAG_ID.P)) this._closePElement();
        openElements.generateImpliedEndTags();
        return true;
      default:
        return true;
    }
  }
}
