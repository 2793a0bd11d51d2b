import escapeRegExp from 'escape-string-regexp';
import type { Save } from '../../config/sections/scenario.js';
import { channelsOf } from '../../model/reply.js';
import { isObject, type JsonObject, type KeyPath, toPointer } from '../../support/json.js';
import { userPattern } from '../../support/pattern.js';
import type { Call } from '../capture/sessions.js';

/** A value among a call's arguments that came from an earlier reply. */
export interface Link {
  at: string;
  /** The argument, or the part of it that is the value. */
  value: string | number;
  name: string;
  source: Call;
  /** Undefined for a number that only a text has, since a pattern would save it as a string. */
  save: Save | undefined;
}

const ID_WITHIN_TEXT = /(?<![\w-])(?=[\w-]*\d)[\w-]{12,}/g;
const NAMES_ID = /(^|[_-])(id|number)s?$|Ids?$|Number$/;

export function listLeaves(value: unknown, path: KeyPath = []): [KeyPath, unknown][] {
  if (Array.isArray(value)) return value.flatMap((item, index) => listLeaves(item, [...path, index]));
  if (!isObject(value)) return [[path, value]];
  return Object.entries(value).flatMap(([key, item]) => listLeaves(item, [...path, key]));
}

export function findLabel(path: KeyPath): string {
  return String(path.findLast((key) => typeof key === 'string') ?? '');
}

/** Finds the values that a reply had before any call sent them. The first such reply is where one came from. */
export function findLinks(call: Call, earlier: readonly Call[]): Link[] {
  return listLeaves(call.args).flatMap(([path, leaf]) => {
    const [at, name] = [toPointer(path), findLabel(path)];
    const link = (value: string | number): Link[] => {
      for (const source of earlier) {
        const save = source.result && findSave(source.result, value);
        const wasSent = listLeaves(source.args).some(([, sent]) =>
          String(value).length < 4 ? sent === value : String(sent).includes(String(value)),
        );
        if (wasSent && String(value).length >= 4) return [];
        if (!save || wasSent) continue;
        const keepsType = typeof value === 'string' || typeof save === 'string';
        return [{ at, value, name, source, save: keepsType ? save : undefined }];
      }
      return [];
    };
    if (typeof leaf === 'number') return NAMES_ID.test(name) ? link(leaf) : [];
    if (typeof leaf !== 'string') return [];
    // A plain word is in a reply by chance, or is the same in every run.
    const isId =
      /^\S{1,500}$/.test(leaf) && (NAMES_ID.test(name) || /^(?=.*[\d/_A-Z-]).{6}/.test(leaf.slice(1)));
    const whole = isId ? link(leaf) : [];
    return whole.length > 0 ? whole : [...new Set(leaf.slice(0, 10_000).match(ID_WITHIN_TEXT))].flatMap(link);
  });
}

/** A rule that finds `value` in this result, and whatever stands in its place in a later run. */
export function findSave(result: JsonObject, value: string | number): Save | undefined {
  const [path] =
    listLeaves(result.structuredContent, ['structuredContent']).find(([, leaf]) => leaf === value) ?? [];
  if (path) return toPointer(path);
  const { text } = channelsOf(result);
  const wanted = String(value);
  if (!text.includes(wanted)) return undefined;
  const whole = String.raw`(?<![\w-]|\d[.:])${escapeRegExp(wanted)}(?![\w-]|[.:]\d)`;
  // A short number can be anywhere, so it must be called an id.
  const label = wanted.length < 4 ? String.raw`(?<=(?:(?:id|Id|ID|number)\W{1,4}|#))` : '';
  const at = text.search(new RegExp(label + whole));
  if (at < 0) return undefined;

  const marks = [...new Set(wanted.replace(/[\w-]/g, ''))].join('').replace(/[\\\]^]/g, '\\$&');
  const opening = /^\w/.test(wanted) ? '' : escapeRegExp(wanted[0]!);
  const shape = String.raw`(${opening}[\w${marks}-]+${marks.includes('.') && !wanted.endsWith('.') ? '(?<!\\.)' : ''})`;
  // Only the word before the value leads to it, so that the rule outlives a change of layout. One with a digit may vary.
  const before = text.slice(Math.max(0, at - 200), at);
  const word = /\b([A-Za-z_]+)\W+$/.exec(before)?.[1];
  const lead = word
    ? String.raw`\b${word}\W+`
    : /^\W*$/.test(before.replace(/^[^]*\n/, ''))
      ? String.raw`^\W*`
      : String.raw`\W+`;
  const pattern = lead + (opening && '?') + shape;
  const matches = [...text.slice(0, at + wanted.length + 1).matchAll(userPattern(pattern, 'g'))];
  const index = matches.findIndex((match) => match[1] === wanted);
  if (index < 0) return undefined;
  return { pattern: index === 0 ? pattern : `(?:[^]*?${pattern}){${index + 1}}` };
}
