import { MAX_TIME, MS_PER_DAY, MS_PER_HOUR, MS_PER_MINUTE, MS_PER_SECOND } from "./calendar.js";

const MAX_CACHED_DAYS = 4096;
const LOOK_UP_STEPS = 1500;

const MS_PER_MEAN_YEAR = 365.2425 * MS_PER_DAY;
const NAMED_YEARS = { from: 2 * MS_PER_MEAN_YEAR, to: 68 * MS_PER_MEAN_YEAR, standIn: 50 * MS_PER_MEAN_YEAR };

/** Zones have names only for about 1972 to 2037. Like V8, other years borrow those of the same season today. */
function inNamedYear(time: number): number {
  if (time >= NAMED_YEARS.from && time < NAMED_YEARS.to) return time;
  return NAMED_YEARS.standIn + (time % MS_PER_MEAN_YEAR);
}

function zoneName(format: Intl.DateTimeFormat, time: number): string {
  const parts = format.formatToParts(Math.max(-MAX_TIME, Math.min(time, MAX_TIME)));
  return parts.find(({ type }) => type === "timeZoneName")?.value ?? "";
}

/** An IANA zone, with its rules read from the host's `Intl`. UTC does without it, as `Intl` is slow to start. */
export class TimeZone {
  readonly isUtc: boolean;
  private offsetFormat: Intl.DateTimeFormat | undefined;
  private nameFormat: Intl.DateTimeFormat | undefined;
  private readonly offsetAtMidnight = new Map<number, number>();

  constructor(
    readonly id: string,
    readonly locale: string,
    private readonly chargeSteps: (steps: number) => void,
  ) {
    this.isUtc = id === "UTC";
  }

  /** Milliseconds ahead of UTC at an instant. */
  offsetAt(time: number): number {
    if (this.isUtc) return 0;
    const day = Math.floor(time / MS_PER_DAY);
    const offset = this.offsetOnDay(day);
    return offset === this.offsetOnDay(day + 1) ? offset : this.lookUpOffset(time);
  }

  toLocal(time: number): number {
    return time + this.offsetAt(time);
  }

  /**
   * A wall-clock time that is skipped or repeated is read with the offset from before the change.
   * https://tc39.es/ecma262/#sec-utc-t
   */
  toUtc(local: number): number {
    if (!(Math.abs(local) <= MAX_TIME + MS_PER_DAY)) return Number.NaN;
    const before = this.offsetAt(local - MS_PER_DAY);
    if (this.offsetAt(local - before) === before) return local - before;
    const after = this.offsetAt(local + MS_PER_DAY);
    return local - (this.offsetAt(local - after) === after ? after : before);
  }

  /** Such as "Central European Summer Time". */
  nameAt(time: number): string {
    if (this.isUtc && this.locale === "en-US") return "Coordinated Universal Time";
    this.chargeSteps(LOOK_UP_STEPS);
    this.nameFormat ??= new Intl.DateTimeFormat([this.locale, "en-US"], { timeZone: this.id, timeZoneName: "long" });
    return zoneName(this.nameFormat, inNamedYear(time));
  }

  private offsetOnDay(day: number): number {
    let offset = this.offsetAtMidnight.get(day);
    if (offset === undefined) {
      if (this.offsetAtMidnight.size >= MAX_CACHED_DAYS) this.offsetAtMidnight.clear();
      offset = this.lookUpOffset(day * MS_PER_DAY);
      this.offsetAtMidnight.set(day, offset);
    }
    return offset;
  }

  private lookUpOffset(time: number): number {
    this.chargeSteps(LOOK_UP_STEPS);
    this.offsetFormat ??= new Intl.DateTimeFormat("en-US", { timeZone: this.id, timeZoneName: "longOffset" });
    const match = /([+−-])(\d\d):(\d\d)(?::(\d\d))?/.exec(zoneName(this.offsetFormat, time));
    if (match === null) return 0;
    const [, sign, hours, minutes, seconds = "0"] = match;
    const offset = Number(hours) * MS_PER_HOUR + Number(minutes) * MS_PER_MINUTE + Number(seconds) * MS_PER_SECOND;
    return sign === "+" ? offset : -offset;
  }
}
