import escapeRegExp from 'escape-string-regexp';

/** Shorter values, such as `1` or `debug`, would match ordinary text. */
const SHORTEST_SECRET = 8;
const SHORTEST_FRAGMENT = 4;

/** Values taken from the environment, which must not reach a count, a baseline, a report or a log. */
export class Secrets {
  private readonly masks = new Map<string, string>();
  private pattern: RegExp | undefined;

  add(name: string, value: string): void {
    if (value.length < SHORTEST_SECRET) return;
    for (const spelling of spellingsOf(value)) {
      if (!this.masks.has(spelling)) this.masks.set(spelling, `\${env.${name}}`);
    }
    const longestFirst = [...this.masks.keys()].sort((a, b) => b.length - a.length);
    this.pattern = new RegExp(longestFirst.map(escapeRegExp).join('|'), 'g');
  }

  /** `spare` keeps a match as it is, for a caller that has a better name for it. */
  readonly mask = (text: string, spare?: (secret: string) => boolean): string =>
    this.pattern
      ? text.replace(this.pattern, (found) => (spare?.(found) ? found : this.masks.get(found)!))
      : text;

  /** Masks a message, which may quote the start of a secret and cut it off with an ellipsis. */
  maskMessage(message: string): string {
    const parts = this.mask(message).split('…');
    return parts.map((part, index) => (index < parts.length - 1 ? this.maskEnd(part) : part)).join('…');
  }

  private maskEnd(text: string): string {
    for (const [spelling, mask] of this.masks) {
      for (let length = Math.min(spelling.length, text.length); length >= SHORTEST_FRAGMENT; length--) {
        if (text.endsWith(spelling.slice(0, length))) return text.slice(0, -length) + mask;
      }
    }
    return text;
  }
}

function spellingsOf(value: string): string[] {
  const inJson = (text: string) => JSON.stringify(text).slice(1, -1);
  const json = inJson(value);
  const lines = value.split(/\r?\n/).map((line) => line.trim());
  return [
    value,
    json,
    inJson(json),
    json.replaceAll('/', '\\/'),
    json.replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
    encodeURIComponent(value),
    new URLSearchParams({ v: value }).toString().slice(2),
    Buffer.from(value).toString('base64'),
    ...lines.filter((line) => line.length >= SHORTEST_SECRET),
  ];
}
