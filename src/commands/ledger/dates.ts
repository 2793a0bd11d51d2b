const YEAR_FIRST = /^(\d{4})([-/.]?)(0[1-9]|1[0-2])\2(0[1-9]|[12]\d|3[01])(?!\d)/;
/** Matches a Unix time in seconds, milliseconds, microseconds or nanoseconds. */
const EPOCH = /^(\d{10})(?:\d{3}){0,3}(?:\.\d+)?$/;

/** Returns the day of a time as `2026-01-31`, or undefined for an ambiguous form such as 01/02/2026. */
export function dateOf(ts: string): string | undefined {
  const [, year, , month, day] = YEAR_FIRST.exec(ts) ?? [];
  if (year) return `${year}-${month}-${day}`;
  const seconds = EPOCH.exec(ts)?.[1];
  return seconds && new Date(Number(seconds) * 1000).toISOString().slice(0, 10);
}

/** The first and last day of the calls that were added. */
export class DateRange {
  firstDate: string | null = null;
  lastDate: string | null = null;
  undated = 0;

  add(ts: string): void {
    const date = dateOf(ts);
    if (date === undefined) return void this.undated++;
    if (this.firstDate === null || date < this.firstDate) this.firstDate = date;
    if (this.lastDate === null || date > this.lastDate) this.lastDate = date;
  }
}
