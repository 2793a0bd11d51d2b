import { isDeepStrictEqual } from 'node:util';
import type { Expect } from '../../config/sections/scenario.js';
import { type Channels, isError } from '../../model/reply.js';
import { atPointer, eachString, type JsonObject } from '../../support/json.js';
import { userPattern } from '../../support/pattern.js';
import { plural, quote } from '../../support/text.js';

/** The value at a pointer into a result. Most servers leave `isError` out to mean false. */
export function resultValue(result: JsonObject, pointer: string): unknown {
  return pointer === '/isError' ? isError(result) : atPointer(result, pointer);
}

/** Each way in which a reply falls short, as a message. A call that fails falls short unless that is expected. */
export function unmetExpectations(
  expects: readonly Expect[],
  result: JsonObject,
  channels: Channels,
): string[] {
  const shouldFail = expects.some((expect) => expect.error === true);
  if (isError(result) && !shouldFail) {
    const said = quote(channels.text || channels.structured, 500);
    return [
      `the call failed: ${said}. Fix the tool or the \`args\`; if it should fail, add \`expect: { error: true }\`.`,
    ];
  }
  const unmet = expects.flatMap((expect) => unmetOf(expect, result, channels));
  if (shouldFail && !isError(result)) unmet.unshift('expected the call to fail, but it succeeded');
  if (unmet.length === 0) return [];
  return [`${unmet.join('; ')}. The reply begins ${quote(channels.text || channels.structured)}.`];
}

function unmetOf(expect: Expect, result: JsonObject, { text, structured }: Channels): string[] {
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
    const pattern = userPattern(source);
    let isFound = pattern.test(text) || (structured !== '' && pattern.test(structured));
    if (!isFound) eachString(result.structuredContent, (value) => (isFound ||= pattern.test(value)));
    if (!isFound) unmet.push(`expected the reply to match /${source}/`);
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
