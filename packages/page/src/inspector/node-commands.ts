import { focus, InputError, isFocusable, setFilesByUser } from "@stillpage/dom-events";
import {
  asciiLowercase,
  DomError,
  type Element,
  isValidAttributeName,
  type Node,
  remove,
} from "@stillpage/html-parser";
import type { Rect } from "@stillpage/layout";
import { setOuterHtml, type Window, windowOf } from "@stillpage/web-platform";
import { scrollIntoView } from "../actions/aim.js";
import { focusFrame } from "../actions/frame-focus.js";
import { InspectFailure } from "./contexts.js";
import type { NodeCommand } from "./protocol.js";

export function requireElement(node: Node): Element {
  if (!node.isElement()) throw new InspectFailure("Node is not an Element");
  return node;
}

/** The window that shows the node. */
export function requireShown(node: Node): Window {
  const window = node.isConnected ? windowOf(node) : null;
  if (!window?.isActive) throw new InspectFailure("Node is detached from document");
  return window;
}

function attributeName(element: Element, name: string): string {
  if (!isValidAttributeName(name)) throw new InspectFailure(`'${name}' is not a valid attribute name`);
  return element.isHtmlInHtmlDocument ? asciiLowercase(name) : name;
}

function requireParent(node: Node): Node {
  if (node.parent === null) throw new InspectFailure("Cannot edit a node that has no parent");
  return node;
}

/** `part` is measured from the node's corner, and may lie outside it. */
function revealPart({ layout, frame: { parent, owner } }: Window, node: Node, part: Rect): void {
  layout.scrollIntoView(node, { block: "if-needed", inline: "if-needed", part });
  if (parent !== null && owner !== null) scrollIntoView(parent.window, owner, "if-needed");
}

function edit(node: Node, command: NodeCommand): void {
  switch (command.op) {
    case "setAttribute":
      requireElement(node).setAttribute(attributeName(requireElement(node), command.name), command.value);
      break;
    case "removeAttribute":
      requireElement(node).removeAttribute(attributeName(requireElement(node), command.name));
      break;
    case "setNodeValue":
      if (!node.isCharacterData()) throw new InspectFailure("Can only set value of text nodes");
      node.setData(command.value);
      break;
    case "setOuterHtml":
      setOuterHtml(requireElement(requireParent(node)), command.html);
      break;
    case "removeNode":
      remove(requireParent(node));
      break;
    case "focus":
      if (!isFocusable(requireElement(node))) throw new InspectFailure("Element is not focusable");
      focusFrame(requireShown(node));
      focus(requireElement(node), {});
      break;
    case "scrollIntoView": {
      const window = requireShown(node);
      if (!window.layout.hasBox(node)) throw new InspectFailure("Node does not have a layout object");
      if (command.rect === undefined) scrollIntoView(window, node, "if-needed");
      else revealPart(window, node, command.rect);
      break;
    }
    case "setFiles":
      setFilesByUser(requireElement(node), command.files);
  }
}

/** Call inside a task. Gives the reason if the command could not be done. */
export function runNodeCommand(node: Node, command: NodeCommand): string | undefined {
  try {
    edit(node, command);
    return undefined;
  } catch (error) {
    if (error instanceof InspectFailure || error instanceof DomError || error instanceof InputError)
      return error.message;
    throw error;
  }
}
