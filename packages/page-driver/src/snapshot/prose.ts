// A page as running text, Markdown or a list of links, written from its tree.
import type { PageDocument, PageNode } from "../interface/tree.js";
import { collapse, quote, word } from "../text/quote.js";
import { linkAddress } from "./forms.js";
import type { PageView } from "./page-view.js";
import { isInline, roleOf } from "./roles.js";

const MAX_INDENT = 20;

/** https://github.github.com/gfm/#backslash-escapes. A run may begin a line, so its start is escaped as if it did. */
function escapeMarkdown(text: string): string {
  return text
    .replace(/[\\`*_[\]<|~]|&(?=#?\w+;)/g, "\\$&")
    .replace(/^(\s*)([#>+=-])/, "$1\\$2")
    .replace(/^(\s*\d+)([.)])(?=\s|$)/, "$1\\$2");
}

class ProseWriter {
  readonly links: string[] = [];
  #listDepth = 0;

  constructor(
    private readonly view: PageView,
    private readonly markdown: boolean,
  ) {}

  /** Blocks are parted by line feeds, which the caller tidies. */
  write(nodes: readonly PageNode[], document: PageDocument): string {
    return nodes.map((node) => this.#node(node, document)).join("");
  }

  #plain(text: string): string {
    const line = text.replace(/[\s\p{Cc}]+/gu, " ");
    return this.markdown ? escapeMarkdown(this.view.scrubber.text(line)) : line;
  }

  #node(node: PageNode, document: PageDocument): string {
    const { view, markdown } = this;
    const role = roleOf(node);
    if (role === "text") return this.#plain(node.name);
    if (role === "break") return "\n";
    if (view.isSensitiveNode(node)) return " ";
    if (node.element !== undefined && view.isFrameOwner(node)) {
      const content = view.contentOf(node.element.id);
      return content === null ? "" : `\n${this.write(content.nodes, content)}\n`;
    }
    if (role === "table" || role === "grid") return `\n${this.#table(node, document)}\n`;
    if (role === "list") this.#listDepth++;
    const inside = this.write(view.childrenOf(node), document);
    if (role === "list") this.#listDepth--;
    const label = (): string => collapse(inside) || this.#plain(view.nameOf(node));
    switch (role) {
      case "link":
        return this.#link(node, document, label());
      case "heading":
        return markdown ? `\n${"#".repeat(Math.min(node.states?.level ?? 2, 6))} ${label()}\n` : `\n${inside}\n`;
      case "listitem": {
        const indent = "\t".repeat(Math.min(Math.max(this.#listDepth - 1, 0), MAX_INDENT));
        return markdown && inside.trim() !== "" ? `\n${indent}- ${inside.trim()}\n` : `\n${inside}\n`;
      }
      case "img":
      case "button":
        return ` ${label()} `;
    }
    const chosen = node.options?.filter(({ selected }) => selected).map(({ label }) => label);
    if (chosen !== undefined) return ` ${this.#plain(chosen.join(", "))} `;
    if (/^(?:input|textarea)$/.test(node.element?.tag ?? "")) return " ";
    return isInline(node) ? inside : `\n${inside}\n`;
  }

  #link(node: PageNode, document: PageDocument, label: string): string {
    const address = node.element && linkAddress(node.element, document);
    if (!address || /^(?:javascript|data):/.test(address)) return label;
    const url = this.view.scrubber.url(address);
    this.links.push(`${word(url)} ${quote(this.view.nameOf(node))}`);
    return this.markdown
      ? `[${label}](${url.replace(/[\s<>`|]/g, encodeURIComponent).replace(/[\\()]/g, "\\$&")})`
      : label;
  }

  #partsOf(node: PageNode, role: string): PageNode[] {
    return this.view.childrenOf(node).flatMap((child) => {
      const children = this.view.childrenOf(child);
      const isWrapper = children.some((inner) => roleOf(inner) === role) && roleOf(child) !== "table";
      return roleOf(child) !== role && isWrapper ? children : [child];
    });
  }

  #table(table: PageNode, document: PageDocument): string {
    let hasRule = !this.markdown;
    const lines = this.#partsOf(table, "row").map((row) => {
      if (roleOf(row) !== "row") return this.#node(row, document);
      const cells = this.#partsOf(row, "cell").map((cell) => collapse(this.#node(cell, document)));
      const rule = hasRule ? "" : `\n|${" --- |".repeat(cells.length)}`;
      hasRule = true;
      return this.markdown ? `| ${cells.join(" | ")} |${rule}` : cells.join("\t");
    });
    return lines.join("\n");
  }
}

export function prose(view: PageView, format: "markdown" | "text" | "links"): string {
  const writer = new ProseWriter(view, format === "markdown");
  const written = writer.write(view.root.nodes, view.root);
  if (format === "links") return writer.links.join("\n");
  const lines = written
    .split("\n")
    .map((line) => line.replace(/ +/g, " ").replace(/^ | $/g, ""))
    .filter((line) => line.trim() !== "");
  if (format === "text") return view.scrubber.text(lines.join("\n"));
  // The lines of one table or list stay together.
  const kind = (line = ""): string | undefined => /^(?:\||\t*(?=- ))/.exec(line)?.[0].trim();
  const joined = lines.map((line, index) => {
    const continues = kind(line) !== undefined && kind(line) === kind(lines[index - 1]);
    return (continues || index === 0 ? "" : "\n") + line.replace(/^\t+/, (tabs) => "  ".repeat(tabs.length));
  });
  return view.scrubber.prose(joined.join("\n"));
}
