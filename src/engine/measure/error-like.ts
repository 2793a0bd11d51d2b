import type { Channels } from '../../model/reply.js';
import { isObject, parseJson } from '../../support/json.js';
import { clip } from '../../support/text.js';

// Baselines record what these rules decide, so a change to them needs a new `counting`.

/** A failure is told briefly. A longer text that starts like one is content, such as a log. */
const LONGEST = { characters: 600, lines: 3, stackTrace: 4000 };
const EXCERPT_CHARACTERS = 160;

/** How a failure's first line begins, after any symbol or bracket. */
const OPENING = new RegExp(
  `^(?:${[
    String.raw`(?:(?:an?|the|unexpected|internal|unknown|fatal|server|tool|api|http|mcp|request|validation|database|connection|network|execution|\w+(?= error:)) ){0,3}(?:error|exception|failure)(?:\s*[:!\]-]|\.?$| -?\d| (?:(?!handling|logging|tracking|reporting)\w+ing|in|on|from|while|during|occurred|has occurred)\b)`,
    String.raw`[\w.]+(?:error|exception)\b[:(]`,
    String.raw`(?:fatal|panic|failed|err)(?:[:!\]]|\.?$)`,
    String.raw`(?:failed|unable) to\b|(?:could ?not|couldn't|cannot|can't) \w|something went wrong|sorry\b`,
    String.raw`(?:[\w'"-]+ ){1,3}failed(?::|\.?$| with\b)`,
    String.raw`(?:invalid|missing|unknown|unsupported) (?:[\w-]+ ){0,2}(?:arguments?|param\w*|input|key|token|credentials?|tool|method|request|id|path|url)\b`,
    String.raw`no such \w|(?:not found|unauthori[sz]ed|forbidden|bad request|bad credentials)(?:[:.!]|$)`,
    String.raw`(?:http(?:\/[\d.]+)? |status(?: code)?:? )[45]\d\d\b|[45]\d\d:? (?:bad|unauth|forbidden|not|too many|internal|service|gateway|client error|server error)`,
    String.raw`(?:undefined|nan)$`,
  ].join('|')})`,
  'i',
);

/** What gives a failure away anywhere in a reply of one line. */
const PHRASE =
  /\b(?:not found|does not exist|(?:permission|access) denied|connection refused|timed out|rate limit exceeded|not (?:authenticated|authori[sz]ed|configured|connected|initiali[sz]ed)|authentication (?:required|failed)|is (?:required|not set)|E(?:NOENT|ACCES|PERM|CONNREFUSED|CONNRESET|NOTFOUND|TIMEDOUT))\b/i;

const UNRENDERED_OBJECT = /^\W*\[object \w+\]|\[object (?:Object|Promise)\]\W*$|^<coroutine object /;
const STACK_TRACE = /^Traceback \(most recent call last\):|^[\w.]*(?:Error|Exception)\b.*\n\s+at \S/;
const LOG_LINE = /^\W*(?:\d{4}-\d\d-\d\d|\d\d:\d\d:\d\d|[A-Z][a-z]{2} +\d+ \d\d:)|^\S+:\d+[:-]/;

/** The start of a reply that reads as a failure; undefined for any other reply. */
export function errorExcerptOf({
  text,
  structured,
}: Pick<Channels, 'text' | 'structured'>): string | undefined {
  const failure = [text, structured].find(
    (channel) => channel.length <= LONGEST.stackTrace && isFailure(channel),
  );
  return failure && clip(failure.trim().replace(/\s+/g, ' '), EXCERPT_CHARACTERS);
}

function isFailure(channel: string): boolean {
  const text = channel.trim();
  if (STACK_TRACE.test(text)) return true;
  if (text.length > LONGEST.characters) return false;
  const value = parseJson(text);
  return value === undefined ? isFailureText(text) : isFailureValue(value);
}

function isFailureText(text: string): boolean {
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  const [first] = lines;
  if (first === undefined || LOG_LINE.test(first)) return false;
  if (UNRENDERED_OBJECT.test(first)) return true;
  const opensAsFailure = (line: string) => OPENING.test(line.trim().replace(/^[^\p{L}\p{N}]+/u, ''));
  if (lines.length === 1) return opensAsFailure(first) || PHRASE.test(first);
  // Several lines that each start with a level or an error are a log or a list of errors.
  const isList = lines
    .slice(1)
    .some((line) => opensAsFailure(line) || /^\W*(?:WARN|INFO|DEBUG|ERROR)/.test(line));
  const isOneFailure = lines.length <= LONGEST.lines || /[:{[]$/.test(first.trim());
  return opensAsFailure(first) && isOneFailure && !isList;
}

/** Only the top level counts: a list of records that are about errors is content. */
function isFailureValue(value: unknown): boolean {
  if (typeof value === 'string') return isFailure(value);
  if (!isObject(value)) return false;
  const fields = new Map(
    Object.entries(value).map(([key, item]) => [key.toLowerCase().replace('_', ''), item]),
  );
  const has = (names: string[], test: (item: unknown) => boolean) =>
    names.some((name) => test(fields.get(name)));
  const isText = (item: unknown) => typeof item === 'string' && item !== '';
  const matches = (pattern: RegExp) => (item: unknown) =>
    (typeof item === 'string' || typeof item === 'number') && pattern.test(String(item));
  // A record with a level is an entry of a log.
  if (has(['level', 'severity'], isText)) return false;

  const isError = (item: unknown) =>
    item === true || isText(item) || (isObject(item) && Object.keys(item).length > 0);
  const hasOnlyErrors = [...fields].every(([key, item]) => key === 'errors' || item === null);
  const wrapsFailure = (item: unknown) => typeof item === 'string' && isFailure(item);
  return (
    has(['error', 'iserror', 'errormessage', 'exception'], isError) ||
    has(['ok', 'success'], (item) => item === false) ||
    has(['status'], matches(/^(?:error|fail|failure)$/i)) ||
    (has(['status', 'statuscode', 'code'], matches(/^[45]\d\d$/)) &&
      has(['message', 'msg', 'detail', 'title'], isText)) ||
    (hasOnlyErrors && has(['errors'], (item) => Array.isArray(item) && item.length > 0)) ||
    (fields.size <= 2 && has(['message', 'detail', 'result', 'content', 'text'], wrapsFailure))
  );
}
