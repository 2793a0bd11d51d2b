import type { Environment } from './context.js';
import { eachString, mapStrings } from './json.js';
import { type Known, KnownValues, SHORTEST_SECRET } from './known-values.js';
import {
  findLabelledKeys,
  findTokens,
  type Found,
  isDistinctive,
  isKey,
  isWords,
  judgeName,
  judgeValue,
  listFields,
  looksRandom,
  splitSecret,
} from './secret-signs.js';

const MASK = '[secret]';

/**
 * The redactor, which every text passes on its way out. A listed value is one that the config takes from the
 * environment. Only those are masked in a reply: the others differ between machines, so masking them would too.
 */
export class Secrets {
  /** Cleared by `record`, whose replies hold what the real API said, and are not kept. */
  guardsReplies = true;
  private readonly listed = new KnownValues();
  /** The listed values that are secrets, and those in the environment and in `.env` files. */
  private readonly sensitive = new KnownValues();
  private readonly values = new Map<string, Known>();
  private readonly publicTexts = new Set<string>();
  private readonly tests: ((value: string) => boolean)[] = [];
  private readonly verdicts = new Map<string, boolean>();

  /** Lists a variable. A path or a URL is masked too, since it differs between machines. Plain words are not. */
  add(name: string, value: string, mask = `\${env.${name}}`): void {
    const verdict = judgeValue(name, value);
    const isPlace = /^([~/\\]|[A-Za-z]:[/\\])|:\/\//.test(value);
    const isPlain =
      isWords(value) && (verdict === 'setting' || (verdict === 'unsure' && !isDistinctive(value)));
    if (value.length < SHORTEST_SECRET || (isPlain && !isPlace)) return;
    const isOddKey = verdict === 'unsure' && !isPlace && judgeName(name) !== 'harmless' && looksRandom(value);
    const parts = isOddKey ? [value] : splitSecret(name, value, true).filter(isDistinctive);
    for (const each of [value, ...parts]) this.listed.add({ name, value: each, mask }, parts.includes(each));
    for (const each of parts) this.addSensitive({ name, value: each, mask });
  }

  /** Learns the secrets among variables that the config does not list. */
  addEnvironment(env: Environment, file?: string): void {
    for (const [name, whole = ''] of Object.entries(env))
      for (const value of splitSecret(name, whole, true).filter(isDistinctive))
        this.addSensitive({ name, value, mask: `\${env.${name}}`, file });
  }

  private addSensitive(known: Known): void {
    if (this.values.has(known.value)) return;
    this.values.set(known.value, known);
    this.sensitive.add(known);
  }

  /** Every secret that came from a variable. */
  list(): Found[] {
    return [...this.values.values()];
  }

  /** Declares that what these committed texts hold is no secret. */
  spareTexts(texts: readonly string[]): void {
    const { size } = this.publicTexts;
    for (const text of texts) this.publicTexts.add(text);
    if (this.publicTexts.size > size) this.verdicts.clear();
  }

  spareIf(test: (value: string) => boolean): void {
    this.tests.push(test);
    this.verdicts.clear();
  }

  /** Whether `notSecrets`, the config or a fixture says that a value is neither a secret nor a person's address. */
  isSpared(value: string): boolean {
    const holds = (text: string) => text.includes(value);
    const verdict =
      this.verdicts.get(value) ??
      (this.tests.some((test) => test(value)) || [...this.publicTexts].some(holds));
    this.verdicts.set(value, verdict);
    return verdict;
  }

  /** Masks the listed values in a reply, except those for which `spare` returns true. */
  maskListed(text: string, spare?: (secret: string) => boolean): string {
    return this.listed.replace(text, ({ mask }, form) => (spare?.(form) ? undefined : mask));
  }

  /** Describes the first secret in a normalised reply, without its value. */
  findUnlisted(reply: unknown): string | undefined {
    const texts = new Set<string>();
    if (this.guardsReplies) eachString(reply, (text) => texts.add(text));
    let described: string | undefined;
    for (const text of texts) {
      this.sensitive.replace(text, ({ name, value, file }) => {
        if (!this.isSpared(value)) described ??= `the value of ${name} from ${file ?? 'the environment'}`;
        return undefined;
      });
      const token = findTokens(text).find(({ value }) => !this.isSpared(value));
      described ??= token && `what looks like a ${token.name}`;
      if (described) break;
    }
    return described;
  }

  /** Masks what `findUnlisted` finds, and so changes no reply that was measured. */
  readonly maskCertain = (text: string): string => {
    const masked = this.sensitive.replace(text, ({ value, mask }) =>
      this.isSpared(value) ? undefined : mask,
    );
    return this.maskFound(masked, findTokens(masked));
  };

  /** Masks all that is or looks like a secret in a log or a message. */
  readonly mask = (text: string): string => {
    const masked = this.maskCertain(this.maskListed(text));
    return this.maskFound(masked, findLabelledKeys(masked));
  };

  /** Masks the secrets in a JSON value, and in fields with a secret's name. Settings stay, even if listed. */
  redact<T>(json: T): T {
    const isSecret = ({ name, value }: Found) =>
      (isKey(name, value) || /passw|passphrase|secret$/i.test(name)) && judgeValue(name, value) === 'secret';
    const named = new Set(listFields(json).flatMap((field) => (isSecret(field) ? field.value : [])));
    return mapStrings(json, this.maskCertain, (text) => {
      const masked = this.maskCertain(text);
      if (masked === text && named.has(text) && !this.isSpared(text)) return MASK;
      return this.maskFound(masked, findLabelledKeys(masked));
    });
  }

  /** `found` is in the order of the text, so one pass over it is enough. */
  private maskFound(text: string, found: readonly Found[]): string {
    let [masked, from] = ['', 0];
    for (const { value } of found) {
      const at = this.isSpared(value) ? -1 : text.indexOf(value, from);
      if (at < 0) continue;
      masked += text.slice(from, at) + MASK;
      from = at + value.length;
    }
    return masked + text.slice(from);
  }

  /** Like `mask`, but also masks the start of a secret that was cut short by an ellipsis (`…`). */
  maskMessage(message: string): string {
    const parts = this.mask(message).split('…');
    return parts
      .map((part, index) =>
        index < parts.length - 1 ? this.sensitive.maskEnd(this.listed.maskEnd(part)) : part,
      )
      .join('…');
  }
}
