import type { Found } from './secret-signs.js';
import { matchAnySpelling } from './spelling.js';

/** Shorter values are not masked, because one such as `1` or `debug` would match ordinary text. */
export const SHORTEST_SECRET = 8;
const SHORTEST_FRAGMENT = 4;

export interface Known extends Found {
  mask: string;
  /** The `.env` file that holds it. */
  file?: string;
}

/** Finds known values in a text, as they are or encoded. */
export class KnownValues {
  private readonly byForm = new Map<string, Known>();
  private readonly sieve = new Sieve();
  private compiled: { forms: [string, Known][]; pattern: RegExp } | undefined;

  add(known: Known, isSecret = true): void {
    const { value } = known;
    const lines = value.split(/\r?\n/).map((line) => line.trim());
    const forms = [
      value,
      JSON.stringify(value).slice(1, -1),
      ...lines,
      Buffer.from(value).toString('base64'),
    ];
    if (isSecret) forms.push(...spellInsideBase64(value));
    for (const form of forms) {
      if (form.length < SHORTEST_SECRET || this.byForm.has(form)) continue;
      this.byForm.set(form, known);
      this.sieve.add(form);
    }
    this.compiled = undefined;
  }

  replace(text: string, change: (known: Known, form: string) => string | undefined): string {
    if (this.byForm.size === 0 || !this.sieve.mayHold(text)) return text;
    const { forms, pattern } = (this.compiled ??= this.compile());
    return text.replace(pattern, (found, ...groups: unknown[]) => {
      const [form, known] = forms[groups.findIndex((group) => group !== undefined)]!;
      return change(known, form) ?? found;
    });
  }

  /** Masks the start of a value at the end of `text`. */
  maskEnd(text: string): string {
    for (const [form, { mask }] of this.byForm) {
      for (let length = Math.min(form.length, text.length); length >= SHORTEST_FRAGMENT; length--) {
        if (text.endsWith(form.slice(0, length))) return text.slice(0, -length) + mask;
      }
    }
    return text;
  }

  /** The longest form comes first, so that a secret that contains a shorter one is replaced whole. */
  private compile() {
    const forms = [...this.byForm].sort(([a], [b]) => b.length - a.length);
    return {
      forms,
      pattern: new RegExp(forms.map(([form]) => `(${matchAnySpelling(form)})`).join('|'), 'g'),
    };
  }
}

/** Inside longer base64, such as a Basic header, a value has one of three forms, less the letters at its ends. */
function spellInsideBase64(value: string): string[] {
  return [0, 1, 2].map((shift) => {
    const bytes = Buffer.from(' '.repeat(shift) + value);
    return bytes.toString('base64').slice(Math.ceil((shift * 4) / 3), Math.floor((bytes.length * 4) / 3));
  });
}

const PIECE = 4;
const LONGEST_ANCHOR = 16;

/**
 * Rules out most texts by reading only a part of them, since every reply is searched. No encoding changes a
 * form's longest run of letters and digits, its anchor, so a text that has the form has all pieces of that.
 */
class Sieve {
  private readonly hasPiece = new Uint8Array(1 << 16);
  private readonly anchors = new Map<number, [anchor: string, offset: number][]>();
  private step = LONGEST_ANCHOR - PIECE + 1;

  add(form: string): void {
    const [longest = ''] = form.split(/\W/).sort((a, b) => b.length - a.length);
    const anchor = longest.slice(0, LONGEST_ANCHOR);
    this.step = Math.min(this.step, anchor.length - PIECE + 1);
    for (let offset = 0; offset + PIECE <= anchor.length; offset++) {
      const hash = hashPiece(anchor, offset);
      this.hasPiece[hash] = 1;
      this.anchors.set(hash, [...(this.anchors.get(hash) ?? []), [anchor, offset]]);
    }
  }

  mayHold(text: string): boolean {
    const { step, hasPiece } = this;
    if (step < 1) return true;
    for (let at = 0; at + PIECE <= text.length; at += step) {
      const hash = hashPiece(text, at);
      if (hasPiece[hash] === 0) continue;
      for (const [anchor, offset] of this.anchors.get(hash)!)
        if (text.startsWith(anchor, at - offset)) return true;
    }
    return false;
  }
}

function hashPiece(text: string, at: number): number {
  const code = text.charCodeAt(at) ^ (text.charCodeAt(at + 1) << 3) ^ (text.charCodeAt(at + 2) << 6);
  return (code ^ (text.charCodeAt(at + 3) << 9)) & 0xffff;
}
