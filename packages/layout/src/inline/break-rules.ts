// Where a line may break between two characters. Chromium has rules of its own for ASCII and follows
// https://www.unicode.org/reports/tr14/ for the rest; these are the classes of it that ordinary text meets.

enum Class {
  Letter,
  Digit,
  Ideograph,
  Open,
  Close,
  CloseParenthesis,
  Quote,
  Glue,
  Exclamation,
  Infix,
  Slash,
  Hyphen,
  BreakAfter,
  Dash,
  NonStarter,
  Prefix,
  Postfix,
  Mark,
}

const MEMBERS: readonly (readonly [Class, string])[] = [
  [Class.Open, "([{¡¿‚„〈《「『【〔〖〘〚〝（［｛｟｢"],
  [Class.Close, "}、。〉》」』】〕〗〙〛〞〟），．］｝｠｡｣､"],
  [Class.CloseParenthesis, ")]"],
  [Class.Quote, "\"'«»‘’‛“”‟‹›❛❜❝❞"],
  [Class.Glue, "\u00a0\u202f\u2007\u2011\u2060\ufeff\u180e"],
  [Class.Exclamation, "!?؟۔！？"],
  [Class.Infix, ",.:;،⁄"],
  [Class.Slash, "/"],
  [Class.Hyphen, "-"],
  [Class.BreakAfter, "|\u00ad֊־।॥‐‒–‧\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2008\u2009\u200a\u205f\u3000\u2028"],
  [Class.Dash, "—⸺⸻"],
  [Class.NonStarter, "․‥…‼‽⁇⁈⁉々〜〻゛゜ゝゞ゠・ヽヾ：；･"],
  [Class.Prefix, "$+\\£¤¥±€₹₽₩№−∓＄￡￥"],
  [Class.Postfix, "%¢°‰‱′″‴℃℉％￠"],
];

const IDEOGRAPHIC =
  /[\u2e80-\u2fff\u3003-\u9fff\ua000-\ua4cf\uac00-\ud7af\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffef\u{1f000}-\u{1faff}\u{20000}-\u{3ffff}]/u;
const COMBINING = /[\p{M}\p{Cf}\p{Emoji_Modifier}]/u;
const ZERO_WIDTH_JOINER = 0x200d;
const FIRST_COMBINING = 0x300;
const FIRST_IDEOGRAPH = 0x2e80;

let classes: Map<number, Class> | null = null;

function classOf(code: number): Class {
  classes ??= new Map(
    MEMBERS.flatMap(([kind, members]) => [...members].map((one) => [one.charCodeAt(0), kind] as const)),
  );
  const listed = classes.get(code);
  if (listed !== undefined) return listed;
  if (isDigit(code)) return Class.Digit;
  if (code < FIRST_COMBINING) return Class.Letter;
  const character = String.fromCodePoint(code);
  if (COMBINING.test(character)) return Class.Mark;
  return code >= FIRST_IDEOGRAPH && IDEOGRAPHIC.test(character) ? Class.Ideograph : Class.Letter;
}

function isDigit(code: number): boolean {
  return code >= 0x30 && code <= 0x39;
}

function isAsciiAlphanumeric(code: number): boolean {
  return isDigit(code) || ((code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a);
}

/** Whether a character belongs with the one before it, so that not even `overflow-wrap` parts them. */
export function continuesCluster(previous: number, code: number): boolean {
  return previous === ZERO_WIDTH_JOINER || (code >= FIRST_COMBINING && classOf(code) === Class.Mark);
}

export type WordRule = "normal" | "break-all" | "keep-all";

/** `earlier` is the code point before `before`. None of the two after it is a space. */
export function breaksBetween(earlier: number, before: number, after: number, rule: WordRule): boolean {
  if (before < 0x80 && after < 0x80) {
    if (breaksInAscii(earlier, before, after)) return true;
    if (rule !== "break-all") return false;
  }
  if (continuesCluster(before, after)) return false;
  return breaksBetweenClasses(tailor(classOf(before), rule), tailor(classOf(after), rule));
}

function tailor(kind: Class, rule: WordRule): Class {
  if (rule === "keep-all" && kind === Class.Ideograph) return Class.Letter;
  if (rule === "break-all" && (kind === Class.Letter || kind === Class.Digit || kind === Class.Mark))
    return Class.Ideograph;
  return kind;
}

function breaksInAscii(earlier: number, before: number, after: number): boolean {
  if (isAsciiAlphanumeric(before)) return false;
  const first = String.fromCharCode(before);
  const second = String.fromCharCode(after);
  // A hyphen before a digit may be a minus sign.
  if (first === "-") return isDigit(after) ? isAsciiAlphanumeric(earlier) : !"!$),./:;?]}".includes(second);
  if (first === "?") return !"!\"'),./:;?]}".includes(second);
  return "(<[{".includes(second) && !"$'(/<@[^_`{".includes(first);
}

function breaksBetweenClasses(before: Class, after: Class): boolean {
  if (before === Class.Open || before === Class.Quote || before === Class.Glue) return false;
  const isWordPart = before === Class.Letter || before === Class.Digit || before === Class.Mark;
  switch (after) {
    case Class.Glue:
      return before === Class.BreakAfter || before === Class.Hyphen;
    case Class.Dash:
      return before !== Class.Dash;
    case Class.Ideograph:
      return before !== Class.Prefix;
    case Class.Open:
      return !isWordPart && before !== Class.Prefix && before !== Class.Postfix;
    case Class.Prefix:
      return !isWordPart;
    case Class.Postfix:
      return !isWordPart && before !== Class.Ideograph;
    case Class.Letter:
    case Class.Digit:
      return !isWordPart && !JOINS_A_WORD.includes(before);
    default:
      return false;
  }
}

const JOINS_A_WORD = [Class.CloseParenthesis, Class.Infix, Class.Prefix, Class.Postfix];
