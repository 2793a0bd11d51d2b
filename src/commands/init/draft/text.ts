import { fileKindIn, type Property, type SampleName } from './paths.js';
import { CannotDraft, numberAt } from './schema.js';
import { anyOf, lastWord } from './words.js';

/** Every free text is this one word, so that what one call stores, the next one finds. */
const WORD = 'sample';
/** A function that every generated source file has. */
const SYMBOL = 'operation_1';

const FORMATS: Record<string, string> = {
  date: '2024-01-15',
  'date-time': '2024-01-15T12:00:00Z',
  time: '12:00:00Z',
  duration: 'PT1S',
  email: 'sample@example.com',
  uuid: '3f2a9c1e-7b4d-4e8a-9c5f-1d6b8e2a4c70',
  byte: 'c2FtcGxl',
};
const BY_NAME: Record<string, string> = { ...FORMATS, timezone: 'UTC', time: '12:00', expression: '1 + 2' };

const namesSearch = anyOf('query pattern regex search symbol name names term keyword function');
const namesAddress = anyOf('url urls uri endpoint host hostname webhook');

export function isAddress({ name, schema }: Property): boolean {
  return /^(ur[il]|iri|hostname|ipv[46])$/.test(String(schema.format)) || namesAddress(lastWord(name));
}

export function isCredential({ name }: Property): boolean {
  return /(password|secret|token|api_?key|credentials?)$/i.test(name);
}

/** The fixture whose whole text suits a property such as `code` or `text`. */
export function sampleForContent({ name, schema, tool }: Property): SampleName | undefined {
  const isContent = /^(text|content|code|source|markdown|json|log|csv|document)$/.test(lastWord(name));
  if (!isContent || ['maxLength', 'pattern', 'format'].some((key) => key in schema)) return undefined;
  return fileKindIn([schema.description, name, tool.name]) ?? 'sample.md';
}

/** `amongFiles` says that the call reads a fixture, in which a search should find something. */
export function sampleText(property: Property, amongFiles: boolean): string {
  const { name, schema } = property;
  const formatted = lookUp(FORMATS, String(schema.format)) ?? lookUp(BY_NAME, lastWord(name));
  const text = formatted ?? (isGlob(property) ? '**/*.ts' : amongFiles && namesSearch(name) ? SYMBOL : WORD);
  const length = numberAt(schema, 'minLength') ?? 0;
  if (length > 10_000) throw new CannotDraft(`\`${name}\` needs a very long text`);
  return text.padEnd(length, WORD).slice(0, numberAt(schema, 'maxLength'));
}

function isGlob({ name, schema, tool }: Property): boolean {
  const mentionsGlob = anyOf('glob globs');
  return (
    mentionsGlob(name) ||
    (lastWord(name) === 'pattern' && mentionsGlob(schema.description ?? tool.description))
  );
}

function lookUp(table: Record<string, string>, key: string): string | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}
