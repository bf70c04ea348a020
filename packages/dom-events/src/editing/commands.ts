// https://w3c.github.io/editing/docs/execCommand/, for the commands that editors use, as Chromium carries them out.
import {
  appendChild,
  asciiLowercase,
  type Document,
  DocumentFragment,
  descendantText,
  Element,
} from "@stillpage/html-parser";
import { isDisabled } from "../controls/disabled.js";
import { isReadOnly, isTextControl } from "../controls/input-type.js";
import { focusedElement } from "../focus/focus.js";
import { elementAt, endOf } from "../ranges/boundary.js";
import { selectionOf } from "../ranges/selection.js";
import { hostOf } from "../state/document-state.js";
import { copySelection } from "../transfer/clipboard.js";
import { align, FORMAT_BLOCK_TAGS, formatBlock, indent, listTagAt, outdent, toggleList } from "./block-formats.js";
import { ContentEditor, fireSelectStart } from "./content-editable.js";
import { type EditSource, fireInput, HISTORY_TYPES } from "./edit-events.js";
import { editingHostOf } from "./editing-host.js";
import { editingState } from "./editing-state.js";
import { type Editor, editorOf } from "./editor.js";
import type { HistoryDirection } from "./history.js";
import {
  type FormatName,
  hasFormat,
  removeAllFormats,
  runsWithin,
  setFormat,
  styleAt,
  TOGGLES,
} from "./inline-formats.js";
import { insertCharacters } from "./insertion.js";
import { ordered, type Span } from "./movement.js";
import { elementsAround, hasTag } from "./node-kinds.js";

interface Context {
  readonly document: Document;
  readonly source: EditSource;
  /** Null unless the selection is in something that can be edited. */
  readonly editor: Editor | null;
}

interface Command {
  isEnabled(context: Context): boolean;
  /** False if it refuses the value. */
  run(context: Context, value: string): unknown;
  state?(context: Context): boolean;
  value?(context: Context): string;
}

/** The text control that has focus, or else the editing host that holds the selection. */
export function activeEditor(document: Document, source: EditSource): Editor | null {
  const focused = focusedElement(document);
  if (focused !== null && isTextControl(focused)) return editorOf(focused, source);
  const element = elementAt(selectionOf(document).anchor);
  const host = element && editingHostOf(element);
  return host ? editorOf(host, source) : null;
}

function isWritable({ editor }: Context): boolean {
  return editor !== null && !isReadOnly(editor.element) && !isDisabled(editor.element);
}

function plain(run: (editor: Editor, value: string) => void): Command {
  return { isEnabled: isWritable, run: ({ editor }, value) => run(editor as Editor, value) };
}

function rich(
  run: (editor: ContentEditor, value: string) => unknown,
  { state, value }: { state?(editor: ContentEditor): boolean; value?(editor: ContentEditor): string } = {},
): Command {
  const isEnabled = ({ editor }: Context): boolean => editor instanceof ContentEditor && editor.isRich;
  return {
    isEnabled,
    run: ({ editor }, given) => run(editor as ContentEditor, given),
    state: state && ((context) => isEnabled(context) && state(context.editor as ContentEditor)),
    value: value && ((context) => (isEnabled(context) ? value(context.editor as ContentEditor) : "")),
  };
}

function startOf(editor: ContentEditor): Element {
  const [start, end] = ordered(editor.span());
  return elementAt(editor.lines().boundaryAt(start, start < end)) ?? editor.element;
}

function toggle(name: FormatName): Command {
  const inputType = `format${name[0].toUpperCase()}${name.slice(1)}`;
  const state = (editor: ContentEditor): boolean => editor.hasFormat(name);
  return rich((editor) => editor.format({ inputType }, name, state(editor) ? null : ""), { state });
}

function valued(name: FormatName, value: (start: Element) => string): Command {
  return rich((editor, given) => given !== "" && editor.format({ inputType: "" }, name, given), {
    value: (editor) => value(startOf(editor)),
  });
}

function styled(name: FormatName, property: string): Command {
  return valued(name, (start) => styleAt(start, property));
}

/** For a change of markup that leaves the text, and so the selection, as it is. */
function restructure(editor: ContentEditor, inputType: string, change: (host: Element, span: Span) => void): void {
  editor.edit({ inputType }, (span) => {
    change(editor.element, span);
    return span;
  });
}

function list(tag: string, inputType: string): Command {
  return rich((editor) => restructure(editor, inputType, (host, span) => toggleList(host, span, tag)), {
    state: (editor) => listTagAt(startOf(editor), editor.element) === tag,
  });
}

function justify(side: string, name: string): Command {
  const value = (editor: ContentEditor): string =>
    styleAt(startOf(editor), "text-align").replace("-webkit-", "").replace("start", "left").replace("end", "right");
  return rich((editor) => restructure(editor, `formatJustify${name}`, (host, span) => align(host, span, side)), {
    state: (editor) => value(editor) === side,
    value,
  });
}

function insertElement(editor: ContentEditor, tag: string, attribute: string, value: string): void {
  const { document } = editor.element;
  const [fragment, element] = [new DocumentFragment(document), new Element(document, tag)];
  if (value !== "") element.setAttribute(attribute, value);
  appendChild(fragment, element);
  editor.insertNodes({ inputType: "" }, fragment);
}

/** At a caret, the address is its own text. */
function createLink(editor: ContentEditor, address: string): void {
  editor.edit({ inputType: "insertLink", data: address }, ([start, end]) => {
    const span: Span = [start, start === end ? insertCharacters(editor.element, start, address) : end];
    setFormat(editor.element, span, "link", address);
    return span;
  });
}

function travel(direction: HistoryDirection): Command {
  return {
    isEnabled: ({ document }) => editingState(document).history.next(direction) !== undefined,
    run: ({ document, source }) => {
      const { history } = editingState(document);
      const edit = history.next(direction);
      const editor = edit && editorOf(edit.owner, source);
      if (!edit || !editor?.announceHistory(direction)) return false;
      history.revert(edit, direction);
      editor.select(edit.before);
      fireInput(edit.owner, { inputType: HISTORY_TYPES[direction] });
    },
  };
}

function clip(cuts: boolean): Command {
  return {
    isEnabled: ({ document, source }) => source === "user" || hostOf(document)?.hasUserActivation?.() === true,
    run: ({ document, editor }) => copySelection(document, editor, cuts),
  };
}

function selectAll({ document, editor }: Context): void {
  const { body } = document;
  if (editor !== null) editor.selectAll();
  else if (body !== null && fireSelectStart(body)) selectionOf(document).select({ node: body, offset: 0 }, endOf(body));
}

const always = (): boolean => true;

/** By name in lower case. `paste` is not among them: Chromium lets no page read the clipboard this way. */
const COMMANDS: Record<string, () => Command> = {
  bold: () => toggle("bold"),
  italic: () => toggle("italic"),
  underline: () => toggle("underline"),
  strikethrough: () => toggle("strikeThrough"),
  subscript: () => toggle("subscript"),
  superscript: () => toggle("superscript"),
  forecolor: () => styled("color", "color"),
  backcolor: () => styled("highlight", "background-color"),
  hilitecolor: () => styled("highlight", "background-color"),
  fontname: () => styled("face", "font-family"),
  fontsize: () =>
    valued(
      "size",
      (start) =>
        elementsAround(start, start.document)
          .find((each) => each.htmlTag === "font" && each.hasAttribute("size"))
          ?.attribute("size") ?? "3",
    ),
  removeformat: () => rich((editor) => restructure(editor, "formatRemove", removeAllFormats)),
  createlink: () => rich((editor, address) => address !== "" && createLink(editor, address)),
  unlink: () => rich((editor) => new Set(editor.span()).size > 1 && editor.format({ inputType: "" }, "link", null)),
  formatblock: () =>
    rich(
      (editor, given) => {
        const tag = asciiLowercase(given).replace(/^<(.*)>$/, "$1");
        return FORMAT_BLOCK_TAGS.test(tag) && restructure(editor, "", (host, span) => formatBlock(host, span, tag));
      },
      {
        value: (editor) =>
          elementsAround(startOf(editor), editor.element).find((each) => hasTag(each, FORMAT_BLOCK_TAGS))?.htmlTag ??
          "",
      },
    ),
  insertunorderedlist: () => list("ul", "insertUnorderedList"),
  insertorderedlist: () => list("ol", "insertOrderedList"),
  indent: () => rich((editor) => restructure(editor, "formatIndent", indent)),
  outdent: () => rich((editor) => restructure(editor, "formatOutdent", outdent)),
  justifyleft: () => justify("left", "Left"),
  justifycenter: () => justify("center", "Center"),
  justifyright: () => justify("right", "Right"),
  justifyfull: () => justify("justify", "Full"),
  inserttext: () => plain((editor, text) => editor.insertText(text)),
  insertparagraph: () => plain((editor) => editor.insertBreak(false)),
  insertlinebreak: () => plain((editor) => editor.insertBreak(true)),
  inserthtml: () =>
    plain((editor, markup) => {
      const { document } = editor.element;
      const fragment = hostOf(document)?.parseMarkup?.(new Element(document, "div"), markup);
      if (fragment === undefined) return;
      if (editor instanceof ContentEditor && editor.isRich) editor.insertNodes({ inputType: "" }, fragment);
      else editor.insertText(descendantText(fragment));
    }),
  insertimage: () => rich((editor, address) => insertElement(editor, "img", "src", address)),
  inserthorizontalrule: () => rich((editor, id) => insertElement(editor, "hr", "id", id)),
  delete: () => plain((editor) => editor.delete(-1, "character")),
  forwarddelete: () => plain((editor) => editor.delete(1, "character")),
  selectall: () => ({ isEnabled: always, run: selectAll }),
  undo: () => travel("undo"),
  redo: () => travel("redo"),
  copy: () => clip(false),
  cut: () => clip(true),
  stylewithcss: () => ({
    isEnabled: always,
    run: ({ document }, value) => {
      editingState(document).styleWithCss = asciiLowercase(value) !== "false";
    },
    state: ({ document }) => editingState(document).styleWithCss,
  }),
  defaultparagraphseparator: () => ({
    isEnabled: always,
    run: ({ document }, value) => {
      if (/^(?:div|p)$/i.test(value)) editingState(document).paragraphTag = asciiLowercase(value);
    },
    value: ({ document }) => editingState(document).paragraphTag,
  }),
};

export function isCommandSupported(name: string): boolean {
  return Object.hasOwn(COMMANDS, asciiLowercase(name));
}

function lookUp(document: Document, name: string, source: EditSource): [Command | undefined, Context] {
  const command = isCommandSupported(name) ? COMMANDS[asciiLowercase(name)]() : undefined;
  return [command, { document, source, editor: activeEditor(document, source) }];
}

/** False if the command is unknown, or cannot be carried out where the selection is. */
export function runCommand(document: Document, name: string, value: string, source: EditSource): boolean {
  const state = editingState(document);
  const [command, context] = lookUp(document, name, source);
  // Chromium refuses a command from a listener of another's events.
  if (command === undefined || state.isRunningCommand || !command.isEnabled(context)) return false;
  state.isRunningCommand = source === "script";
  try {
    return command.run(context, value) !== false;
  } finally {
    state.isRunningCommand = false;
  }
}

export function isCommandEnabled(document: Document, name: string): boolean {
  const [command, context] = lookUp(document, name, "script");
  return command?.isEnabled(context) ?? false;
}

export function commandState(document: Document, name: string): boolean {
  const [command, context] = lookUp(document, name, "script");
  return command?.state?.(context) ?? false;
}

export function commandValue(document: Document, name: string): string {
  const [command, context] = lookUp(document, name, "script");
  return command?.value?.(context) ?? String(command?.state?.(context) ?? "");
}

/** Whether some of the selected text has a format and some has not. */
export function isCommandMixed(document: Document, name: string): boolean {
  const format = TOGGLES.find((each) => asciiLowercase(each) === asciiLowercase(name));
  const editor = activeEditor(document, "script");
  if (format === undefined || !(editor instanceof ContentEditor)) return false;
  const texts = runsWithin(editor.lines(), ordered(editor.span())).filter(({ node }) => node.isText());
  return new Set(texts.map(({ node }) => hasFormat(node, format, editor.element))).size > 1;
}
