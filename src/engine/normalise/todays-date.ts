const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);

/** Seconds since 1970, perhaps followed by the digits of a finer unit. */
const EPOCH_TIME = /(?<![\w.])([12]\d{9})(?:\d{3}){0,3}(?!\w)/g;
const SECONDS_IN_A_DAY = 86_400;

/** Finds today's UTC date in the text, or an epoch time within a day of now. Returns the matching text. */
export function todaysDateIn(text: string): string | undefined {
  const now = new Date();
  for (const [time, seconds] of text.matchAll(EPOCH_TIME))
    if (Math.abs(Number(seconds) - now.getTime() / 1000) < SECONDS_IN_A_DAY) return time;
  const [year, month, day] = [now.getUTCFullYear(), now.getUTCMonth() + 1, now.getUTCDate()];
  if (!text.includes(String(year))) return undefined;
  const name = MONTHS[month - 1]!.replace(/(?<=^...).*/, '(?:$&)?');
  const forms = [
    `${year}[-/]0?${month}[-/]0?${day}`,
    `0?${month}/0?${day}/${year}`,
    `0?${day}[./]0?${month}[./]${year}`,
    `${name} 0?${day},? ${year}`,
    `0?${day} ${name} ${year}`,
  ];
  return new RegExp(`(?<!\\d)(?:${forms.join('|')})(?!\\d)`).exec(text)?.[0];
}

/** The scrub rules, as YAML, for what `todaysDateIn` found. */
export function ruleForDate(found: string): string {
  if (/^\d+$/.test(found))
    return String.raw`{ pattern: '\b[12]\d{${found.length - 1}}\b', with: '${'17'.padEnd(found.length, '0')}' }`;
  return /^\d{4}-/.test(found) ? 'timestamps, dates' : 'timestamps, { pattern: ..., with: ... }';
}
