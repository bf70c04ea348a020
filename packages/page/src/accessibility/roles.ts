// https://w3c.github.io/html-aam/#html-element-role-mappings, with roles spelt as Chromium's protocol spells them.
import { inputType, isDropDown, isFocusable, summaryOf } from "@stillpage/dom-events";
import {
  asciiLowercase,
  type Element,
  flatParentElement,
  isLink,
  Namespace,
  referencedElement,
  splitOnWhitespace,
} from "@stillpage/html-parser";
import { hasAuthoredName, hasGlobalAttribute, textAttribute, tokenAttribute, wordSet } from "./aria.js";

const ARIA_ROLES = wordSet(`alert alertdialog application article banner blockquote button caption cell checkbox code
  columnheader combobox comment complementary contentinfo definition deletion dialog document emphasis feed figure form
  generic grid gridcell group heading image insertion link list listbox listitem log main mark marquee math menu menubar
  menuitem menuitemcheckbox menuitemradio meter navigation none note option paragraph progressbar radio radiogroup
  region row rowgroup rowheader scrollbar search searchbox sectionfooter sectionheader separator slider spinbutton status
  strong subscript suggestion superscript switch tab table tablist tabpanel term textbox time timer toolbar tooltip tree
  treegrid treeitem graphics-document graphics-object graphics-symbol doc-abstract doc-acknowledgments doc-afterword
  doc-appendix doc-backlink doc-biblioentry doc-bibliography doc-biblioref doc-chapter doc-colophon doc-conclusion
  doc-cover doc-credit doc-credits doc-dedication doc-endnote doc-endnotes doc-epigraph doc-epilogue doc-errata
  doc-example doc-footnote doc-foreword doc-glossary doc-glossref doc-index doc-introduction doc-noteref doc-notice
  doc-pagebreak doc-pagefooter doc-pageheader doc-pagelist doc-part doc-preface doc-prologue doc-pullquote doc-qna
  doc-subtitle doc-tip doc-toc`);

function roleMap(pairs: string): ReadonlyMap<string, string> {
  return new Map(splitOnWhitespace(pairs).map((pair) => pair.split("=") as [string, string]));
}

const SYNONYMS = roleMap("img=image presentation=none directory=list");

const ROLE_OF_TAG = roleMap(`abbr=Abbr address=group article=article audio=Audio blockquote=blockquote br=LineBreak
  button=button canvas=Canvas caption=caption code=code datalist=listbox dd=definition del=deletion details=group dfn=term
  dialog=dialog dl=DescriptionList dt=term em=emphasis embed=EmbeddedObject fieldset=group figcaption=Figcaption
  figure=figure form=form frame=Iframe h1=heading h2=heading h3=heading h4=heading h5=heading h6=heading hgroup=group
  hr=separator iframe=Iframe ins=insertion label=LabelText legend=Legend main=main mark=mark menu=list meter=meter
  nav=navigation object=PluginObject ol=list optgroup=group option=option output=status p=paragraph progress=progressbar
  ruby=Ruby s=deletion search=search strong=strong sub=subscript sup=superscript table=table textarea=textbox time=time
  ul=list video=Video`);

const ROLE_OF_INPUT = roleMap(`button=button checkbox=checkbox color=ColorWell date=Date datetime-local=DateTime
  file=button hidden=none image=button month=DateTime number=spinbutton radio=radio range=slider reset=button
  search=searchbox submit=button time=InputTime week=DateTime`);

const SECTIONING_TAGS = wordSet("article aside nav section");
const SECTIONING_ROLES = wordSet("article complementary navigation region");
const LIST_TAGS = wordSet("ul ol menu");
const TABLE_PARTS = wordSet("thead tbody tfoot tr");

/** https://w3c.github.io/aria/#document-handling_author-errors_roles */
function explicitRole(element: Element): string | null {
  for (const token of splitOnWhitespace(asciiLowercase(textAttribute(element, "role") ?? ""))) {
    const role = SYNONYMS.get(token) ?? token;
    if (!ARIA_ROLES.has(role) || ((role === "region" || role === "form") && !hasAuthoredName(element))) continue;
    return role === "none" && refusesPresentation(element) ? null : role;
  }
  return null;
}

/** https://w3c.github.io/aria/#conflict_resolution_presentation_none */
function refusesPresentation(element: Element): boolean {
  return hasGlobalAttribute(element) || isFocusable(element);
}

function isInSection(element: Element, mainCounts: boolean): boolean {
  for (let ancestor = flatParentElement(element); ancestor !== null; ancestor = flatParentElement(ancestor)) {
    const role = explicitRole(ancestor);
    if (role === null ? SECTIONING_TAGS.has(ancestor.htmlTag) : SECTIONING_ROLES.has(role)) return true;
    if (mainCounts && (role ?? ancestor.htmlTag) === "main") return true;
  }
  return false;
}

function inputRole(input: Element): string {
  const type = inputType(input);
  const role = ROLE_OF_INPUT.get(type) ?? "textbox";
  const list = referencedElement(input, "list");
  const suggests = list?.htmlTag === "datalist" && type !== "password";
  return suggests && (role === "textbox" || role === "searchbox" || role === "spinbutton") ? "combobox" : role;
}

function imageRole(image: Element): string {
  const isDecorative = image.attribute("alt") === "";
  return isDecorative && !refusesPresentation(image) ? "none" : "image";
}

/** The role of the table that a cell, row or row group is part of. */
export function tableRoleOf(part: Element): string | null {
  let table = part.parentElement;
  for (let hops = 0; hops < 2 && table !== null && TABLE_PARTS.has(table.htmlTag); hops++) table = table.parentElement;
  return table?.htmlTag === "table" ? (explicitRole(table) ?? "table") : null;
}

function headerRole(header: Element): string {
  const scope = tokenAttribute(header, "scope");
  if (scope === "row" || scope === "rowgroup") return "rowheader";
  if (scope === "col" || scope === "colgroup") return "columnheader";
  const row = header.parentElement;
  const neighbours = [header.previousElementSibling, header.nextElementSibling, row?.lastElementChild];
  return neighbours.some((cell) => cell?.htmlTag === "td" && cell.firstChild !== null) ? "rowheader" : "columnheader";
}

function tablePartRole(part: Element): string {
  const table = tableRoleOf(part);
  if (table !== "table" && table !== "grid" && table !== "treegrid") return "generic";
  if (part.htmlTag === "th") return headerRole(part);
  if (part.htmlTag === "td") return table === "table" ? "cell" : "gridcell";
  return part.htmlTag === "tr" ? "row" : "rowgroup";
}

function listItemRole(item: Element): string {
  const list = item.parentElement;
  return list !== null && LIST_TAGS.has(list.htmlTag) && explicitRole(list) === "none" ? "none" : "listitem";
}

export function svgChild(element: Element, name: "title" | "desc"): Element | null {
  if (element.namespace !== Namespace.svg) return null;
  return element.childElements().find(({ localName }) => localName === name) ?? null;
}

/** https://w3c.github.io/svg-aam/#mapping_role_table */
function foreignRole(element: Element): string {
  const { namespace, localName } = element;
  if (namespace !== Namespace.svg) return localName === "math" ? "math" : "generic";
  if (isLink(element)) return "link";
  if (localName === "svg") return "image";
  if (!hasAuthoredName(element) && svgChild(element, "title") === null) return "generic";
  if (localName === "image") return "image";
  return localName === "g" || localName === "foreignObject" ? "group" : "graphics-symbol";
}

function implicitRole(element: Element): string {
  switch (element.htmlTag) {
    case "":
      return foreignRole(element);
    case "a":
    case "area":
      return isLink(element) ? "link" : "generic";
    case "aside":
      return isInSection(element, false) && !hasAuthoredName(element) ? "generic" : "complementary";
    case "header":
      return isInSection(element, true) ? "sectionheader" : "banner";
    case "footer":
      return isInSection(element, true) ? "sectionfooter" : "contentinfo";
    case "section":
      return hasAuthoredName(element) ? "region" : "generic";
    case "img":
      return imageRole(element);
    case "input":
      return inputRole(element);
    case "li":
      return listItemRole(element);
    case "select":
      return isDropDown(element) ? "combobox" : "listbox";
    case "summary": {
      const details = element.parentElement;
      return details?.htmlTag === "details" && summaryOf(details) === element ? "DisclosureTriangle" : "generic";
    }
    case "thead":
    case "tbody":
    case "tfoot":
    case "tr":
    case "td":
    case "th":
      return tablePartRole(element);
    default:
      return ROLE_OF_TAG.get(element.htmlTag) ?? "generic";
  }
}

/** An element's role, whether or not it is shown. */
export function roleOf(element: Element): string {
  return explicitRole(element) ?? implicitRole(element);
}
