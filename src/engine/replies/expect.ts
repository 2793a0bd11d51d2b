import { isDeepStrictEqual } from 'node:util';
import { omitPatterns } from '../../config/check-scenarios.js';
import type { Expect } from '../../config/sections/scenario.js';
import { type Channels, isError } from '../../model/reply.js';
import { atPointer, eachString, type JsonObject, mapStrings } from '../../support/json.js';
import { firstMatch, type PatternLimit } from '../../support/pattern.js';
import { plural, quote } from '../../support/text.js';

/** Returns the value at a JSON pointer. A missing `isError` reads as false, since most servers omit it. */
export function resultValue(result: JsonObject, pointer: string): unknown {
  return pointer === '/isError' ? isError(result) : atPointer(result, pointer);
}

/** Replaces each text of `expect` that holds a placeholder. The patterns in `matches` are left unchanged. */
export function expandExpect(expect: Expect, expand: (text: string) => unknown): Expect {
  const asValue = (text: string) => (text.includes('${') ? expand(text) : text);
  const asText = (text: string) => {
    const value = asValue(text);
    return typeof value === 'string' ? value : JSON.stringify(value);
  };
  const { json, ...texts } = omitPatterns(expect)!;
  return { ...mapStrings(texts, asText), json: mapStrings(json, asText, asValue), matches: expect.matches };
}

interface CheckedReply {
  result: JsonObject;
  channels: Channels;
}

/** Describes the unmet expectations. A failed call counts as one, unless `expect.error` is true. */
export function unmetExpectations(
  expects: readonly Expect[],
  reply: CheckedReply,
  limit: PatternLimit,
): string[] {
  const { result, channels } = reply;
  const shouldFail = expects.some((expect) => expect.error === true);
  if (isError(result) && !shouldFail) {
    const said = quote(channels.text || channels.structured, 500);
    return [
      `the call failed: ${said}. Fix the tool or the \`args\`; if it should fail, add \`expect: { error: true }\`.`,
    ];
  }
  const unmet = expects.flatMap((expect) => checkExpect(expect, reply, limit));
  if (shouldFail && !isError(result)) unmet.unshift('expected the call to fail, but it succeeded');
  if (unmet.length === 0) return [];
  return [`${unmet.join('; ')}. The reply begins ${quote(channels.text || channels.structured)}.`];
}

function checkExpect(expect: Expect, { result, channels }: CheckedReply, limit: PatternLimit): string[] {
  const { text, structured } = channels;
  const unmet: string[] = [];
  const occurrences = (part: string) =>
    countIn(text, part) ||
    countIn(structured, part) ||
    countIn(structured, JSON.stringify(part).slice(1, -1));
  for (const part of expect.contains ?? []) {
    if (occurrences(part) === 0) unmet.push(`expected the reply to contain ${quote(part)}`);
  }
  for (const part of expect.excludes ?? []) {
    if (occurrences(part) > 0) unmet.push(`expected the reply not to contain ${quote(part)}`);
  }
  for (const source of expect.matches ?? []) {
    const texts = structured === '' ? [text] : [text, structured];
    eachString(result.structuredContent, (value) => texts.push(value));
    if (!firstMatch(source, texts, limit)) unmet.push(`expected the reply to match /${source}/`);
  }
  for (const [part, wanted] of Object.entries(expect.count ?? {})) {
    const found = occurrences(part);
    if (found !== wanted)
      unmet.push(`expected ${quote(part)} ${plural(wanted, 'time')}, found it ${plural(found, 'time')}`);
  }
  for (const [pointer, wanted] of Object.entries(expect.json ?? {})) {
    const found = resultValue(result, pointer);
    if (!isDeepStrictEqual(found, wanted))
      unmet.push(`expected ${quote(wanted)} at ${pointer}, found ${quote(found)}`);
  }
  return unmet;
}

function countIn(text: string, part: string): number {
  if (part === '') return 1;
  let count = 0;
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + part.length)) count++;
  return count;
}
