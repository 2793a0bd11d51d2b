import escapeRegExp from 'escape-string-regexp';
import { fileKindIn, SAMPLE_SYMBOL, SAMPLE_WORD, type SampleName } from './samples.js';
import { CannotDraft, numberAt, type Property } from './schema.js';
import { effectOf, usesGit } from './traits.js';
import { anyOf, lastWord } from './words.js';

const FORMATS = new Map([
  ['date', '2024-01-15'],
  ['date-time', '2024-01-15T12:00:00Z'],
  ['time', '12:00:00Z'],
  ['duration', 'PT1S'],
  ['email', 'sample@example.com'],
  ['uuid', '3f2a9c1e-7b4d-4e8a-9c5f-1d6b8e2a4c70'],
  ['byte', 'c2FtcGxl'],
]);
const BY_NAME = new Map([
  ...FORMATS,
  ['timezone', 'UTC'],
  ['time', '12:00'],
  ['expression', '1 + 2'],
  ['version', '1.2.3'],
]);
const LONGEST_TEXT = 10_000;

export const namesSearch = anyOf('query pattern regex search symbol term keyword keywords q');
const namesFreeText = anyOf('text message content title description prompt input body note thought');
const namesRevision = anyOf('revision rev ref commit target sha hash base');

export function isUrl({ name, schema }: Property): boolean {
  return /^(ur[il]|iri)$/.test(String(schema.format)) || lastWord(name) === 'url';
}

export function isHost({ name, schema }: Property): boolean {
  return (
    /^(hostname|ipv[46])$/.test(String(schema.format)) ||
    /^(endpoint|host|hostname|ip)$/.test(lastWord(name)) ||
    anyOf('webhook callback')(name)
  );
}

export function isCredential({ name }: Property): boolean {
  return /(password|secret|(?<!page_?|next_?)token|api_?key|credentials?)$/i.test(name);
}

/** Whether the property accepts any text. An id or a name does not: it must be one that the server knows. */
export function takesAnyText({ name }: Property): boolean {
  return namesFreeText(lastWord(name)) || namesSearch(name);
}

/** The fixture whose whole text suits a property such as `code` or `text`. */
export function sampleForContent({ name, schema, tool }: Property): SampleName | undefined {
  const isContent = /^(text|content|code|source|markdown|html|json|log|csv|document)$/.test(lastWord(name));
  // A tool that finds or waits for a text needs a short one, and not a whole file.
  if (
    !isContent ||
    anyOf('find search wait')(tool.name) ||
    ['maxLength', 'pattern', 'format'].some((key) => key in schema)
  )
    return undefined;
  return fileKindIn([schema.description, name, tool.name]) ?? 'sample.md';
}

/** The texts to try for a property, best first. `hasFixture` means that a search should find something in a fixture. */
export function textsFor(property: Property, hasFixture: boolean): string[] {
  const { name, schema, tool } = property;
  const effect = effectOf(tool);
  const length = numberAt(schema, 'minLength') ?? 0;
  if (length > LONGEST_TEXT) throw new CannotDraft(`\`${name}\` needs a very long text`);
  const texts = [
    FORMATS.get(String(schema.format)) ?? BY_NAME.get(lastWord(name).replace(/\d$/, '')),
    isGlob(property) && '**/*.ts',
    usesGit(tool) && namesRevision(name) && 'HEAD',
    hasFixture &&
      (namesSearch(name) || anyOf('name names function')(name)) &&
      !usesGit(tool) &&
      SAMPLE_SYMBOL,
    // An example may name something real, such as README.md. So a write gets no examples, and a tool of
    // unknown effect gets none that looks like a path.
    ...examplesIn(descriptionOf(property)).filter(
      (example) => effect === 'reads' || (effect === 'unknown' && !/\w[./][a-z]/i.test(example)),
    ),
    SAMPLE_WORD,
    usesGit(tool) && 'main',
  ].filter((text) => typeof text === 'string');
  return [
    ...new Set(texts.map((text) => text.padEnd(length, SAMPLE_WORD).slice(0, numberAt(schema, 'maxLength')))),
  ];
}

/** Many Python servers describe a parameter only on a line of the tool's own description. */
function descriptionOf({ name, schema, tool }: Property): string {
  if (typeof schema.description === 'string') return schema.description;
  return (
    new RegExp(`^\\W*${escapeRegExp(name)}\\b[^:\\n]*:(.*)`, 'm').exec(String(tool.description))?.[1] ?? ''
  );
}

/** The first two values that a description quotes or introduces as examples. */
function examplesIn(description: string): string[] {
  const quoted = description.matchAll(/(?<!\w)(["'`])([^\s"'`][^"'`\n]{0,59})\1(?!\w)/g);
  const introduced =
    /\b(?:e\.g\.|for example|such as|examples?:)[,:]?\s+([\w@#][\w@/.-]*\w)\s*(?:[,)]|or\b|$)/i.exec(
      description,
    );
  return [...[...quoted].map((match) => match[2]!), ...(introduced?.slice(1) ?? [])]
    .filter((example) => !/:\/\/|\$\{|^[/~]|^\.\.|^[A-Z]:\\/.test(example))
    .slice(0, 2);
}

function isGlob({ name, schema, tool }: Property): boolean {
  const mentionsGlob = anyOf('glob globs');
  return (
    mentionsGlob(name) ||
    (lastWord(name) === 'pattern' && mentionsGlob(schema.description ?? tool.description))
  );
}
