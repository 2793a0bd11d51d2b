import { matchAnySpelling } from './spelling.js';

/** Shorter values are not masked, because one such as `1` or `debug` would match ordinary text. */
const SHORTEST_SECRET = 8;
const SHORTEST_FRAGMENT = 4;

/** One way to write a secret, and what replaces it. */
export interface SecretForm {
  text: string;
  mask: string;
}

/** Values taken from the environment, which must not reach a count, a baseline, a report or a log. */
export class Secrets {
  /** Longest first, so that a secret that contains a shorter one is masked whole. */
  private known: readonly SecretForm[] = [];
  private pattern: RegExp | undefined;

  constructor(forms: readonly SecretForm[] = []) {
    this.addForms(forms);
  }

  get forms(): readonly SecretForm[] {
    return this.known;
  }

  add(name: string, value: string, mask = `\${env.${name}}`): void {
    if (value.length < SHORTEST_SECRET) return;
    const lines = value.split(/\r?\n/).map((line) => line.trim());
    const forms = [
      value,
      JSON.stringify(value).slice(1, -1),
      Buffer.from(value).toString('base64'),
      ...lines,
    ];
    const isNew = (form: string) =>
      form.length >= SHORTEST_SECRET && !this.known.some(({ text }) => text === form);
    this.addForms([...new Set(forms)].filter(isNew).map((text) => ({ text, mask })));
  }

  private addForms(forms: readonly SecretForm[]): void {
    if (forms.length === 0) return;
    this.known = [...this.known, ...forms].sort((a, b) => b.text.length - a.text.length);
    this.pattern = new RegExp(this.known.map(({ text }) => `(${matchAnySpelling(text)})`).join('|'), 'g');
  }

  /** Replaces each secret in `text` with its mask, except the secrets for which `spare` returns true. */
  readonly mask = (text: string, spare?: (secret: string) => boolean): string => {
    if (!this.pattern) return text;
    return text.replace(this.pattern, (found, ...groups: unknown[]) => {
      const secret = this.known[groups.findIndex((group) => group !== undefined)]!;
      return spare?.(secret.text) ? found : secret.mask;
    });
  };

  /** Like `mask`, but also masks the start of a secret that was cut short by an ellipsis (`…`). */
  maskMessage(message: string): string {
    const parts = this.mask(message).split('…');
    return parts.map((part, index) => (index < parts.length - 1 ? this.maskEnd(part) : part)).join('…');
  }

  private maskEnd(part: string): string {
    for (const { text, mask } of this.known) {
      for (let length = Math.min(text.length, part.length); length >= SHORTEST_FRAGMENT; length--) {
        if (part.endsWith(text.slice(0, length))) return part.slice(0, -length) + mask;
      }
    }
    return part;
  }
}
