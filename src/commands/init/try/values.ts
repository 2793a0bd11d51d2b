import escapeRegExp from 'escape-string-regexp';
import type { Definition } from '../../../model/definition.js';
import { channelsOf } from '../../../model/reply.js';
import { isObject, type JsonObject, type KeyPath, toPointer } from '../../../support/json.js';
import type { Blank } from '../draft/call.js';
import { nounsOf } from '../draft/traits.js';
import { singular, wordsOf } from '../draft/words.js';

// These functions search one tool's reply for a value to pass to another tool.

export interface FoundValue {
  /** The label or key that the value stands under. It is empty for an item of a plain list. */
  label: string;
  value: string | number;
  /** The `save` rule that finds the value again in a later run. */
  save: string | { pattern: string };
}

/** Only the start of a reply is searched, to limit the time that the patterns take. */
const SEARCHED_CHARACTERS = 20_000;
const MAX_LABELS = 200;
const TOKEN = String.raw`[\w@][\w@./-]*\w|\w`;

/** The ways in which a value follows its label: quoted, as in JSON or Python, or bare. */
const LABEL_FORMS = [
  String.raw`["']LABEL["']:\s*\[?\s*["']([^"'\\\n]{1,200})["']`,
  String.raw`\bLABEL["'*]*(?::|=| =)[ *"'\x60]*(${TOKEN})`,
];
const UNLABELLED_FORMS: [label: string, pattern: string][] = [
  ['id', String.raw`\b(?:id|ID|Id)\b[ #"'\x60]+([\w-]*\d[\w-]*)`],
  ['id', '([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})'],
  ['id', String.raw`#(\d+)\b`],
  ['link', String.raw`\[[^\]\n]+\]\(([^\s)#]+)\)`],
  ['', String.raw`^\[\s*["']([^"'\\\n]{1,200})["']`],
  ['', String.raw`^\s*(?:[-*•]|\d+\.) +[*\x60\[]*(${TOKEN})`],
  ['', String.raw`^(${TOKEN})(?:$|, )`],
  ['', String.raw`: (${TOKEN}), [\w@./-]+(?:,|$)`],
  ['', String.raw`^#{2,4} +(${TOKEN})$`],
  ['id', String.raw`^(?:Created|Added|Saved|Stored)\b[^\n\d]*?\b([\w-]*\d[\w-]*)`],
];

export function valuesIn(result: JsonObject): FoundValue[] {
  const text = channelsOf(result).text.slice(0, SEARCHED_CHARACTERS);
  const labels = new Set(
    [...text.matchAll(/\b([A-Za-z_]\w{0,40}(?: (?:ID|[Ii]d|[Nn]ame))?)["'*]*(?::|=| =)/g)].map(
      (match) => match[1]!,
    ),
  );
  const matching = (label: string, pattern: string): FoundValue[] => {
    const value = new RegExp(pattern, 'm').exec(text)?.[1];
    return value === undefined ? [] : [{ label, value, save: { pattern: pattern.replaceAll('\\x60', '`') } }];
  };
  return [
    ...structuredValues(result.structuredContent, ['structuredContent']),
    ...[...labels]
      .slice(0, MAX_LABELS)
      .flatMap((label) =>
        LABEL_FORMS.flatMap((form) => matching(label, form.replace('LABEL', escapeRegExp(label)))).slice(
          0,
          1,
        ),
      ),
    ...UNLABELLED_FORMS.flatMap(([label, pattern]) => matching(label, pattern)),
  ];
}

/** Only the first item of each list is read. */
function structuredValues(value: unknown, path: KeyPath): FoundValue[] {
  if (Array.isArray(value)) return structuredValues(value[0], [...path, 0]);
  if (isObject(value))
    return Object.entries(value).flatMap(([key, item]) => structuredValues(item, [...path, key]));
  const isShort = typeof value === 'number' || (typeof value === 'string' && /^.{1,200}$/.test(value));
  const label = String(path.findLast((key) => typeof key === 'string'));
  return isShort ? [{ label: label === 'result' ? '' : label, value, save: toPointer(path) }] : [];
}

/** These words give a value's type, as `id` does in `note_id`. The other words say what it belongs to. */
const GENERIC = /^(id|uid|uuid|identifier|key|slug|name|title|number|ref|path|url|uri)$/;
const NAMES_ITEM = /^(|id|name|slug|title|key)$/;

/** A value that fits at least this well is tried before the draft's own guesses. */
export const GOOD_FIT = 3;

/**
 * Scores how well a value fits a blank of `tool`, from 0 (not at all) to 5. `source` is the tool whose reply
 * had the value.
 */
export function fitOf(blank: Blank, tool: Definition, found: FoundValue, source: Definition): number {
  if (blank.kind === 'text') return 0;
  if (blank.kind === 'number' && !/^\d{1,15}$/.test(String(found.value))) return 0;
  // A table's name is put into a statement, so it must be a plain word.
  if (blank.kind === 'table' && !/^\w+$/.test(String(found.value))) return 0;
  const [wanted, label] = [blank.name, found.label].map((name) => wordsOf(name).map(singular)) as [
    string[],
    string[],
  ];
  const labelText = label.join(' ');
  if (blank.kind === 'search')
    return /^(|name|title)$/.test(labelText) && /[a-z]{3}/i.test(String(found.value)) ? 1 : 0;

  const kind = GENERIC.test(wanted.at(-1) ?? '') ? wanted.at(-1)! : '';
  const own = kind ? wanted.slice(0, -1) : wanted;
  // A bare `id` belongs to the thing that the tool is named after.
  const nouns = own.length > 0 ? own : nounsOf(tool);
  const isRelated = nounsOf(source).some((noun) => nouns.includes(noun));
  if (labelText === wanted.join(' ') && own.length > 0) return isRelated ? 5 : 4;
  if (labelText === 'link')
    return isRelated || blank.kind === 'path' || /^ur[il]$/.test(kind) ? GOOD_FIT + 0.5 : 1;
  if (blank.kind === 'path') return labelText === 'path' ? 1 : 0;
  if (
    nouns.some((noun) => labelText === `${noun} ${kind || 'name'}` || labelText === `${noun} ${kind || 'id'}`)
  )
    return 4;
  if (labelText === kind && kind) return isRelated ? 4 : 2;
  if (nouns.includes(labelText))
    return typeof found.value === 'number' || /^\d+$/.test(found.value) ? 1 : GOOD_FIT;
  if (!NAMES_ITEM.test(labelText)) return 0;
  return isRelated ? (kind && labelText ? 2 : GOOD_FIT) : blank.kind === 'table' ? 0 : 1;
}

/** A value that an error message offers, as in "must be one of: a, b". */
export function valueOfferedIn(error: string): string | undefined {
  const lead = String.raw`\b(?:one of|did you mean|(?:valid|available|supported|allowed|known)\b[^:\n]{0,40}:)`;
  return new RegExp(String.raw`${lead}[\s:*"'\x60\[(-]*(${TOKEN})`, 'i').exec(
    error.slice(0, SEARCHED_CHARACTERS),
  )?.[1];
}
