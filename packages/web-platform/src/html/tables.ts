// https://html.spec.whatwg.org/multipage/tables.html
import { appendChild, DomError, type Element, insertBefore, type Node, remove } from "@stillpage/html-parser";
import { ElementCollection } from "../dom/collections.js";
import { chargeVisits } from "../dom/metering.js";
import { attribute, definePartial, idl, type MemberSpec, operation, sameObject } from "../idl/index.js";
import { createElement, defineElement } from "./define-element.js";
import { clampedLong, enumerated, type Reflected, reflect } from "./reflect.js";

const MAX_COLUMN_SPAN = 1000;
const MAX_ROW_SPAN = 65_534;
const AT_END = -1;

function childrenWithTags(parent: Element, ...tags: string[]): Element[] {
  chargeVisits(parent.childCount);
  return parent.childElements().filter((child) => tags.includes(child.htmlTag));
}

const cellsOf = (row: Element): Element[] => childrenWithTags(row, "td", "th");

/** The rows of a section, or those of a table with its head first and its foot last. */
function rowsOf(parent: Element): Element[] {
  if (parent.htmlTag !== "table") return childrenWithTags(parent, "tr");
  const groups = [["thead"], ["tbody", "tr"], ["tfoot"]].flatMap((tags) => childrenWithTags(parent, ...tags));
  return groups.flatMap((child) => (child.htmlTag === "tr" ? [child] : rowsOf(child)));
}

function collection(find: (parent: Element) => Element[]): Reflected {
  return sameObject((parent) => new ElementCollection(parent, () => find(parent)));
}

function ensureIndex(index: number, max: number): void {
  if (index < AT_END || index > max)
    throw new DomError("IndexSizeError", `The index ${index} is outside -1 to ${max}.`);
}

function deleteAt(items: readonly Element[], index: number): void {
  ensureIndex(index, items.length - 1);
  const item = items.at(index);
  if (item !== undefined) remove(item);
}

function insertAt(parent: Element, items: readonly Element[], index: number, tag: string): Element {
  ensureIndex(index, items.length);
  const element = createElement(parent, tag);
  const before: Element | undefined = items[index];
  if (before !== undefined) insertBefore(before.parent ?? parent, element, before);
  else if (parent.htmlTag !== "table") appendChild(parent, element);
  else appendChild(items.at(-1)?.parent ?? childrenWithTags(parent, "tbody").at(-1) ?? createBody(parent), element);
  return element;
}

function createBody(table: Element): Element {
  const body = createElement(table, "tbody");
  insertBefore(table, body, childrenWithTags(table, "tbody").at(-1)?.nextSibling ?? null);
  return body;
}

/** The attribute and the two methods for the table's caption, head or foot. `placeOf` gives its next sibling. */
function tablePart(
  name: string,
  tag: string,
  placeOf: (table: Element) => Node | null,
): Required<Pick<MemberSpec<Element>, "attributes" | "operations">> {
  const get = (table: Element): Element | null => childrenWithTags(table, tag)[0] ?? null;
  const set = (table: Element, part: Element | null): void => {
    if (part !== null && part.htmlTag !== tag) throw new DomError("HierarchyRequestError", `Not a ${tag} element.`);
    const old = get(table);
    if (old !== null) remove(old);
    if (part !== null) insertBefore(table, part, placeOf(table));
  };
  const create = (table: Element): Element | null => {
    if (get(table) === null) set(table, createElement(table, tag));
    return get(table);
  };
  const type = idl.nullable(
    idl.implementing<Element>(tag === "caption" ? "HTMLTableCaptionElement" : "HTMLTableSectionElement"),
  );
  const capitalized = name[0].toUpperCase() + name.slice(1);
  return {
    attributes: { [name]: attribute(type, get, set) },
    operations: {
      [`create${capitalized}`]: operation([], create),
      [`delete${capitalized}`]: operation([], (table) => set(table, null)),
    },
  };
}

function tableOf({ parentElement: parent }: Element): Element | null {
  const table = parent !== null && ["thead", "tbody", "tfoot"].includes(parent.htmlTag) ? parent.parentElement : parent;
  return table?.htmlTag === "table" ? table : null;
}

function indexAmong(item: Element, parent: Element | null, list: (parent: Element) => Element[]): number {
  return parent === null ? -1 : list(parent).indexOf(item);
}

const ALIGNMENT = "align ch=char chOff=charoff vAlign";

export const tableBindings = [
  defineElement("Table", "table", () => {
    const afterColumns = (table: Element): Node | null =>
      table.childElements().find(({ htmlTag }) => htmlTag !== "caption" && htmlTag !== "colgroup") ?? null;
    const parts = [
      tablePart("caption", "caption", (table) => table.firstChild),
      tablePart("tHead", "thead", afterColumns),
      tablePart("tFoot", "tfoot", () => null),
    ];
    return {
      attributes: Object.assign(
        reflect({ string: "align border frame rules summary width", nullToEmpty: "bgColor cellPadding cellSpacing" }),
        { tBodies: collection((table) => childrenWithTags(table, "tbody")) },
        ...parts.map((part) => part.attributes),
      ),
      operations: Object.assign({ createTBody: operation([], createBody) }, ...parts.map((part) => part.operations)),
    };
  }),
  defineElement("TableSection", "thead tbody tfoot", () => ({ attributes: reflect({ string: ALIGNMENT }) })),
  definePartial<Element>(["HTMLTableElement", "HTMLTableSectionElement"], () => ({
    attributes: { rows: collection(rowsOf) },
    operations: {
      insertRow: operation([idl.optional(idl.long, AT_END)], (parent, index) => {
        // Appending to a section needs no list, so that filling one takes linear time.
        const rows = index === AT_END && parent.htmlTag !== "table" ? [] : rowsOf(parent);
        return insertAt(parent, rows, index, "tr");
      }),
      deleteRow: operation([idl.long], (parent, index) => deleteAt(rowsOf(parent), index)),
    },
  })),
  defineElement("TableRow", "tr", () => ({
    attributes: {
      ...reflect({ string: ALIGNMENT, nullToEmpty: "bgColor" }),
      cells: collection(cellsOf),
      rowIndex: (row) => indexAmong(row, tableOf(row), rowsOf),
      sectionRowIndex: (row) => {
        const isInSection = ["table", "thead", "tbody", "tfoot"].includes(row.parentElement?.htmlTag ?? "");
        return indexAmong(row, isInSection ? row.parentElement : null, rowsOf);
      },
    },
    operations: {
      insertCell: operation([idl.optional(idl.long, AT_END)], (row, index) => insertAt(row, cellsOf(row), index, "td")),
      deleteCell: operation([idl.long], (row, index) => deleteAt(cellsOf(row), index)),
    },
  })),
  defineElement("TableCell", "td th", () => ({
    attributes: {
      ...reflect({ string: `${ALIGNMENT} headers abbr axis height width`, nullToEmpty: "bgColor", boolean: "noWrap" }),
      colSpan: clampedLong("colspan", 1, MAX_COLUMN_SPAN),
      rowSpan: clampedLong("rowspan", 0, MAX_ROW_SPAN),
      scope: enumerated("scope", "row col rowgroup colgroup"),
      cellIndex: (cell) => indexAmong(cell, cell.parentElement?.htmlTag === "tr" ? cell.parentElement : null, cellsOf),
    },
  })),
  defineElement("TableCol", "col colgroup", () => ({
    attributes: { ...reflect({ string: `${ALIGNMENT} width` }), span: clampedLong("span", 1, MAX_COLUMN_SPAN) },
  })),
  defineElement("TableCaption", "caption", () => ({ attributes: reflect({ string: "align" }) })),
];
