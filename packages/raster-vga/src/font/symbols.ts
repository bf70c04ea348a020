/** Drawn for this project: marks that pages put on controls, and that the VGA face lacks or shows as arrows. */
const SYMBOLS: readonly [characters: string, rows: string][] = [
  ["▸▶►", "00000000406070787c78706040000000"],
  ["◂◀◄", "00000000040c1c3c7c3c1c0c04000000"],
  ["▾▼", "000000000000fefe7c7c383810000000"],
  ["▴▲", "00000000001038387c7cfefe00000000"],
  ["◦", "00000000000038444444380000000000"],
  ["✓✔", "00000000000306068cccd87830000000"],
  ["✕✖✗✘", "0000000000c66c3810386cc600000000"],
  ["★", "00000000101038fe7c387c6c44000000"],
  ["☰", "00000000fefe0000fefe0000fefe0000"],
  ["⋮", "00000018180000181800001818000000"],
];

/** Sixteen rows of two hexadecimal digits, already on layout's baseline. */
export function symbolRows(codePoint: number): string | undefined {
  return SYMBOLS.find(([characters]) => characters.includes(String.fromCodePoint(codePoint)))?.[1];
}
