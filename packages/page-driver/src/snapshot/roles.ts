import type { PageNode } from "../interface/tree.js";
import { wordSet } from "../policy/words.js";

const ALIASES = new Map(
  `StaticText=text LineBreak=break image=img Iframe=frame IframePresentational=frame PluginObject=frame
   EmbeddedObject=frame DisclosureTriangle=button DisclosureTriangleGrouped=button PopUpButton=combobox Date=textbox
   DateTime=textbox InputTime=textbox ColorWell=textbox LayoutTable=table LayoutTableRow=row LayoutTableCell=cell
   gridcell=cell columnheader=cell rowheader=cell DescriptionList=list Video=video Audio=audio Canvas=canvas
   doc-backlink=link doc-biblioref=link doc-glossref=link doc-noteref=link`
    .split(/\s+/)
    .map((pair) => pair.split("=") as [string, string]),
);

/** They get a ref. */
export const INTERACTIVE = wordSet(`button link checkbox radio switch textbox searchbox combobox listbox option menuitem
  menuitemcheckbox menuitemradio tab treeitem slider spinbutton`);

/** What they hold is indented under them. */
export const GROUPS =
  wordSet(`banner complementary contentinfo main navigation region search form dialog alertdialog alert
  status list table grid treegrid menu menubar tablist tabpanel tree radiogroup toolbar article`);

/** They get a line and no ref. */
export const LEAVES = wordSet("heading img progressbar meter video audio canvas");

const INLINE_TAGS =
  wordSet(`a abbr b bdi bdo cite code data del dfn em font i ins kbd label mark q s samp slot small span
  strong sub sup time tt u var`);

/** Of our own few roles. Any other is a wrapper. */
export function roleOf({ role, element, states }: PageNode): string {
  const known = ALIASES.get(role) ?? role;
  if (element?.tag === "form") return "form";
  const isEditor = states?.editable === true && element?.attributes.contenteditable !== undefined;
  return isEditor && !INTERACTIVE.has(known) ? "textbox" : known;
}

export function isInline({ inline, element }: PageNode): boolean {
  return inline ?? INLINE_TAGS.has(element?.tag ?? "");
}
