export const MAX_CODE_UNIT = 0xffff;
export const MAX_CODE_POINT = 0x10ffff;

export function isSurrogate(codePoint: number): boolean {
  return codePoint >= 0xd800 && codePoint <= 0xdfff;
}

/** Whether `index` lies between the two halves of a surrogate pair. */
export function splitsPair(text: string, index: number): boolean {
  return (
    index > 0 &&
    index < text.length &&
    (text.charCodeAt(index) & 0xfc00) === 0xdc00 &&
    (text.charCodeAt(index - 1) & 0xfc00) === 0xd800
  );
}

/** https://tc39.es/ecma262/#sec-advancestringindex */
export function advanceIndex(text: string, index: number, unicode: boolean): number {
  return unicode && splitsPair(text, index + 1) ? index + 2 : index + 1;
}
