const MAX_CODE_LENGTH = 16;
/** Takes the longest code, because JPEG forbids a code of all ones. */
const RESERVED_SYMBOL = 256;

export interface HuffmanTable {
  /** The body of a DHT segment: how many codes have each length, then the symbols in code order. */
  readonly definition: number[];
  readonly codes: Uint16Array;
  readonly lengths: Uint8Array;
}

function codeLengths(weights: ReadonlyMap<number, number>): Uint16Array {
  const lengths = new Uint16Array(RESERVED_SYMBOL + 1);
  const trees = [...weights].map(([symbol, weight]) => ({ weight, symbols: [symbol] }));
  while (trees.length > 1) {
    const [first, second] = trees.sort((a, b) => a.weight - b.weight).splice(0, 2);
    const symbols = [...first.symbols, ...second.symbols];
    for (const symbol of symbols) lengths[symbol]++;
    trees.push({ weight: first.weight + second.weight, symbols });
  }
  return lengths;
}

/** A code fitted to the symbols' counts. https://www.w3.org/Graphics/JPEG/itu-t81.pdf, annexes C and K.2 */
export function huffmanTable(counts: Uint32Array): HuffmanTable {
  const symbols = [...counts.keys()].filter((symbol) => counts[symbol] > 0);
  let sizes: Uint16Array;
  let floor = 1;
  do {
    // Raising the rarest symbols' weights flattens the tree until it is shallow enough.
    sizes = codeLengths(
      new Map([[RESERVED_SYMBOL, 0], ...symbols.map((s) => [s, Math.max(floor, counts[s])] as const)]),
    );
    floor *= 4;
  } while (Math.max(...sizes) > MAX_CODE_LENGTH);

  symbols.sort((a, b) => sizes[a] - sizes[b]);
  const perLength = Array<number>(MAX_CODE_LENGTH).fill(0);
  const codes = new Uint16Array(counts.length);
  let code = 0;
  let length = 0;
  for (const symbol of symbols) {
    code <<= sizes[symbol] - length;
    length = sizes[symbol];
    codes[symbol] = code++;
    perLength[length - 1]++;
  }
  return { definition: [...perLength, ...symbols], codes, lengths: Uint8Array.from(sizes) };
}
