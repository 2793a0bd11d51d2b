const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);

/** Today's date in UTC, as the text spells it, if the text holds it. */
export function todaysDateIn(text: string): string | undefined {
  const now = new Date();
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
