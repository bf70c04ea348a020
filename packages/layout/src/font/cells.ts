import { CELL_RUNS } from "./cell-widths.generated.js";

const PLANE_SIZE = 0x10000;
const TAGS_AND_SELECTORS = 0xe0000;
const PRIVATE_USE = 0xf0000;

let cellTable: Uint8Array | null = null;

function expandRuns(): Uint8Array {
  const table = new Uint8Array(PLANE_SIZE);
  let start = 0;
  for (const run of CELL_RUNS) {
    const end = start + (run >> 2);
    table.fill(run & 3, start, end);
    start = end;
  }
  return table;
}

/** How many cells a character advances: 0 for marks and invisible controls, 2 for wide characters. */
export function cellsOf(codePoint: number): number {
  if (codePoint >= 0x20 && codePoint < 0x7f) return 1;
  if (codePoint >= PLANE_SIZE) return codePoint >= TAGS_AND_SELECTORS && codePoint < PRIVATE_USE ? 0 : 1;
  cellTable ??= expandRuns();
  return cellTable[codePoint];
}
