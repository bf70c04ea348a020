import { MS_PER_HOUR, MS_PER_MINUTE, timeClip, timeFromFields } from "./calendar.js";
import { MONTH_NAMES } from "./format.js";
import type { TimeZone } from "./time-zone.js";
import { type DateToken, DateTokens } from "./tokens.js";

const MAX_SIGNIFICANT_DIGITS = 9;
const CLOCK_LIMITS = [24, 59, 59, 999];
const ZONE_HOURS: Readonly<Record<string, number>> = {
  z: 0,
  ut: 0,
  utc: 0,
  gmt: 0,
  edt: -4,
  est: -5,
  cdt: -5,
  cst: -6,
  mdt: -6,
  mst: -7,
  pdt: -7,
  pst: -8,
};

function signOf({ text }: DateToken): number {
  return text === "+" ? 1 : text === "-" ? -1 : 0;
}

function numberOf({ text }: DateToken): number {
  return Number(text.replace(/^0+/, "").slice(0, MAX_SIGNIFICANT_DIGITS));
}

function millisecondsOf({ text }: DateToken): number {
  return Number(text.slice(0, 3).padEnd(3, "0"));
}

function isDayOfMonth(value: number): boolean {
  return value >= 1 && value <= 31;
}

/**
 * Reads the standard format and, as Chromium does, goes on leniently from wherever its date part stops fitting.
 * Each `read` method returns false if the text cannot be a date.
 * https://tc39.es/ecma262/#sec-date.parse
 */
class DateReader {
  private readonly dateParts: number[] = [];
  private readonly clockParts: number[] = [];
  private isStandard = false;
  private namedMonth: number | null = null;
  /** 0 for AM and 12 for PM. */
  private meridiem: number | null = null;
  /** `minutes` is null while they may still follow. */
  private offset: { sign: number; hours: number; minutes: number | null } | null = null;
  private hasSeenNumber = false;

  constructor(private readonly tokens: DateTokens) {}

  read(zone: TimeZone): number {
    const { tokens } = this;
    const fits = this.readStandardDate();
    this.isStandard = fits && (tokens.is("end") || tokens.next.text === "t");
    if (!(this.isStandard ? this.readStandardTime() : this.readLeniently())) return Number.NaN;
    const date = this.resolveDate();
    const clock = this.resolveClock();
    if (date === null || clock === null) return Number.NaN;
    const local = timeFromFields([...date, ...clock]);
    if (this.offset === null) return timeClip(zone.toUtc(local));
    const { sign, hours, minutes } = this.offset;
    return timeClip(local - sign * (hours * MS_PER_HOUR + (minutes ?? 0) * MS_PER_MINUTE));
  }

  private setOffset(hours: number): void {
    this.offset = { sign: hours < 0 ? -1 : 1, hours: Math.abs(hours), minutes: 0 };
  }

  private readStandardDate(): boolean {
    const { tokens } = this;
    const sign = signOf(tokens.next);
    if (sign !== 0) tokens.take();
    const year = tokens.takeDigits(sign === 0 ? 4 : 6, 0, 999_999);
    if (year < 0 || (year === 0 && sign < 0)) return false;
    this.dateParts.push(sign < 0 ? -year : year);
    this.hasSeenNumber = true;
    for (const max of [12, 31]) {
      if (!tokens.skip("-")) break;
      const part = tokens.takeDigits(2, 1, max);
      if (part < 0) return false;
      this.dateParts.push(part);
    }
    return true;
  }

  private readStandardTime(): boolean {
    const { tokens, clockParts } = this;
    if (!tokens.skip("t")) {
      this.setOffset(0);
      return true;
    }
    do clockParts.push(tokens.takeDigits(2, 0, CLOCK_LIMITS[clockParts.length]));
    while (clockParts.length < 3 && tokens.skip(":"));
    if (clockParts.length < 2 || clockParts.includes(-1)) return false;
    if (clockParts.length === 3 && tokens.skip(".")) {
      if (!tokens.is("number")) return false;
      clockParts.push(millisecondsOf(tokens.take()));
    }
    if (tokens.skip("z")) this.setOffset(0);
    else if (signOf(tokens.next) !== 0 && !this.readStandardOffset(signOf(tokens.take()))) return false;
    return tokens.is("end");
  }

  private readStandardOffset(sign: number): boolean {
    const { tokens } = this;
    const joined = tokens.takeDigits(4, 0, 2359);
    const hours = joined >= 0 ? Math.floor(joined / 100) : tokens.takeDigits(2, 0, 23);
    const minutes = joined >= 0 ? joined % 100 : tokens.skip(":") ? tokens.takeDigits(2, 0, 59) : -1;
    this.offset = { sign, hours, minutes };
    return hours >= 0 && minutes >= 0 && minutes <= 59;
  }

  private readLeniently(): boolean {
    while (!this.tokens.is("end")) {
      if (!this.readToken(this.tokens.take())) return false;
    }
    return true;
  }

  private readToken(token: DateToken): boolean {
    if (token.kind === "number") return this.readNumber(numberOf(token));
    if (token.kind === "word") return this.readWord(token.text);
    const sign = signOf(token);
    const afterUtc = this.offset?.hours === 0 && this.offset.minutes === 0;
    if (sign !== 0 && (afterUtc || this.clockParts.length > 0)) return this.readOffset(sign);
    return !(this.hasSeenNumber && (sign !== 0 || token.text === ")"));
  }

  private continuesClock(value: number): boolean {
    return this.clockParts.length > 0 && value <= (CLOCK_LIMITS[this.clockParts.length] ?? -1);
  }

  private endClock(value: number): void {
    const { clockParts } = this;
    if (clockParts.length < CLOCK_LIMITS.length) clockParts.push(value);
    while (clockParts.length < CLOCK_LIMITS.length) clockParts.push(0);
  }

  private readNumber(value: number): boolean {
    const { tokens, clockParts } = this;
    this.hasSeenNumber = true;
    if (tokens.skip(":")) {
      if (tokens.skip(":")) return clockParts.push(value, 0) === 2;
      tokens.skip(".");
      return clockParts.push(value) <= CLOCK_LIMITS.length;
    }
    if (tokens.skip(".") && this.continuesClock(value)) {
      clockParts.push(value);
      if (!tokens.is("number")) return false;
      this.endClock(millisecondsOf(tokens.take()));
      return true;
    }
    if (this.offset?.minutes === null && value <= 59) {
      this.offset.minutes = value;
      return true;
    }
    if (this.continuesClock(value)) {
      this.endClock(value);
      return tokens.is("end") || tokens.is("space") || tokens.next.text === "z" || signOf(tokens.next) !== 0;
    }
    tokens.skip("-");
    return this.dateParts.push(value) <= 3;
  }

  private readWord(word: string): boolean {
    const month = MONTH_NAMES.findIndex((name) => word.startsWith(name.toLowerCase()));
    if ((word === "am" || word === "pm") && this.clockParts.length > 0) {
      this.meridiem = word === "am" ? 0 : 12;
    } else if (month >= 0) {
      this.namedMonth = month + 1;
      this.tokens.skip("-");
    } else if (this.hasSeenNumber && Object.hasOwn(ZONE_HOURS, word)) {
      this.setOffset(ZONE_HOURS[word]);
    } else {
      // Other words, such as a weekday, may only lead.
      return !this.hasSeenNumber && !this.tokens.is("number");
    }
    return true;
  }

  private readOffset(sign: number): boolean {
    const digits = this.tokens.is("number") ? this.tokens.take() : null;
    const value = digits === null ? 0 : numberOf(digits);
    const width = digits?.text.length ?? 0;
    this.hasSeenNumber = true;
    if (this.tokens.next.text === ":") this.offset = { sign, hours: value, minutes: null };
    else if (width === 1 || width === 2) this.offset = { sign, hours: value, minutes: 0 };
    else if (width === 3 || width === 4) this.offset = { sign, hours: Math.floor(value / 100), minutes: value % 100 };
    else return false;
    return true;
  }

  private resolveDate(): number[] | null {
    if (this.dateParts.length === 0) return null;
    const [first, second = 1, third = 1] = this.dateParts;
    const yearLeads = this.isStandard || !isDayOfMonth(first);
    let [year, month, day] = yearLeads ? [first, second, third] : [third, first, second];
    if (this.namedMonth !== null) {
      [year, month, day] = yearLeads ? [first, this.namedMonth, second] : [second, this.namedMonth, first];
    }
    if (!this.isStandard && year >= 0 && year < 100) year += year < 50 ? 2000 : 1900;
    return month >= 1 && month <= 12 && isDayOfMonth(day) ? [year, month - 1, day] : null;
  }

  private resolveClock(): number[] | null {
    const clock = CLOCK_LIMITS.map((_, index) => this.clockParts[index] ?? 0);
    if (this.meridiem !== null) {
      if (clock[0] > 12) return null;
      clock[0] = (clock[0] % 12) + this.meridiem;
    }
    const isValid = clock.every((part, index) => part <= (index > 0 && clock[0] === 24 ? 0 : CLOCK_LIMITS[index]));
    return isValid ? clock : null;
  }
}

/** The time that a text spells, or NaN. */
export function parseDate(text: string, zone: TimeZone): number {
  return new DateReader(new DateTokens(text)).read(zone);
}
