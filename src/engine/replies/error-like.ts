import type { Channels } from '../../model/reply.js';
import { isObject, parseJson } from '../../support/json.js';
import { clip } from '../../support/text.js';

// These rules decide whether a reply without `isError` reads as a failure. Baselines record the result, so
// changing a rule needs a new `counting`.

/**
 * The longest error message and stack trace, in characters. A longer text is treated as content, such as a
 * log, even if it starts like an error.
 */
const LONGEST = { characters: 600, stackTrace: 4000 };
const EXCERPT_CHARACTERS = 160;

/** How a failure's first line begins, after any symbol or bracket. */
const OPENING = new RegExp(
  `^(?:${[
    String.raw`(?:(?:an?|the|unexpected|internal|unknown|fatal|server|tool|api|http|mcp|request|validation|database|connection|network|execution|\w+(?= error:)) ){0,3}(?:error|exception|failure)(?:\s*[:!>\]-]|\.?$| -?\d| (?:(?!handling|logging|tracking|reporting)\w+ing(?=[ :])|in|on|from|while|during|occurred|has occurred)\b)`,
    String.raw`[\w.]+(?:error|exception)\b[:(]`,
    String.raw`(?:fatal|panic|failed|err)(?:[:!\]]|\.?$)`,
    String.raw`(?:failed|unable) to\b|(?:could ?not|couldn't|cannot|can't) \w|(?:sorry|oops)[,.!]|please (?:set|configure|log ?in|sign in)\b`,
    String.raw`(?:[\w'"-]+ ){1,3}failed(?::|\.?$| with\b)`,
    String.raw`(?:invalid|missing|unknown|unsupported) (?:[\w-]+ ){0,2}(?:arguments?|param\w*|variables?|input|key|token|credentials?|tool|method|request|id|path|url)\b`,
    String.raw`no such \w|no (?:api key|token|credentials)\b|(?:request |connection )?timeout(?: after|\.?$)`,
    String.raw`(?:not (?:found|implemented)|unauthori[sz]ed(?: access)?|forbidden|bad (?:request|credentials|gateway)|service unavailable|too many requests)(?:[:.!]|$)`,
    String.raw`(?:http(?:\/[\d.]+)? |status(?: code)?:? )[45]\d\d\b|[45]\d\d:? (?:bad|unauth|forbidden|not|too many|internal|service|gateway|client error|server error)`,
    String.raw`html\b.*<title>[45]\d\d |(?:undefined|nan)$`,
  ].join('|')})`,
  'i',
);

/** Phrases that mark a one-line reply as a failure, unless the text before the phrase matches `MENTION`. */
const PHRASE =
  /\b(?:not found|does not exist|(?:permission|access) denied|connection refused|timed out|rate limit(?:ed| exceeded)|not (?:authenticated|authori[sz]ed|configured|connected|initiali[sz]ed|logged in)|(?:authentication|login) (?:required|failed)|is (?:required|missing|not set)|something went wrong|could not be \w+|E(?:NOENT|ACCES|PERM|CONNREFUSED|CONNRESET|NOTFOUND|TIMEDOUT))\b/i;
/**
 * Tested on the text before a `PHRASE`. It matches if the phrase is only mentioned: in a condition ("if not
 * found"), a denial, a quotation, a numbered item ("#12 timed out") or a count of errors.
 */
const MENTION = /\b(?:if|when|unless|says)\b|^no \w+ $|^[^"]*"[^"]*$|^(?:\w+ )?#\d|\d errors\b/i;
/** A line that counts failures, as a test run or a linter does. */
const TALLY = /^\W*(?:(?:\d+|no) (?:\w+ )?failed|failed: \d+$|[\w ]+: (?:0|\d*\.\d+%?|none)$)/i;

const UNRENDERED_OBJECT = /\[object (?:Object|Promise)\]/g;
const UNRENDERED_LINE = /^\W*\[object \w+\]|\[object (?:Object|Promise)\]\W*$|^<coroutine object /;
const STACK_TRACE = /^Traceback \(most recent call last\):|^[\w.]*(?:Error|Exception)\b.*\n\s+at \S/;
/**
 * A log line. It starts with a time (perhaps after a level), a file and line number, or a client's address.
 */
const LOG_LINE =
  /^\W*(?:[A-Z]+\d*[\] ]+|level=\w+ \w+="?)?(?:\d{4}-\d\d-\d\d|\d\d:\d\d:\d\d|[A-Z][a-z]{2} +\d+ \d\d:)|^\S+:\d+[:-]|^[\d.]+ - /;

/** The start of a reply that reads as a failure; undefined for any other reply. */
export function findErrorExcerpt({
  text,
  structured,
}: Pick<Channels, 'text' | 'structured'>): string | undefined {
  const failure = [text, structured].find(isFailure);
  return (
    failure && clip(failure.trim().slice(0, LONGEST.stackTrace).replace(/\s+/g, ' '), EXCERPT_CHARACTERS)
  );
}

function isFailure(channel: string): boolean {
  const text = channel.trim();
  if (isMostlyUnrendered(text) || (text.length <= LONGEST.stackTrace && STACK_TRACE.test(text))) return true;
  if (text.length > LONGEST.characters) return false;
  // Python prints a dictionary with single quotes.
  const value =
    parseJson(text) ??
    parseJson(text.replaceAll("'", '"').replace(/\b(?:True|False)\b/g, (word) => word.toLowerCase()));
  return value === undefined ? isFailureText(text) : isFailureValue(value);
}

/**
 * Whether over a third of the text is `[object Object]` or `[object Promise]`. The threshold excludes texts
 * that only mention them.
 */
function isMostlyUnrendered(text: string): boolean {
  // A plain search is much faster than the pattern on a long text.
  if (!text.includes('[object ')) return false;
  return (text.match(UNRENDERED_OBJECT) ?? []).join('').length * 3 > text.length;
}

function isFailureText(text: string): boolean {
  const [first, ...others] = text.split('\n').filter((line) => line.trim() !== '');
  if (first === undefined || LOG_LINE.test(first) || TALLY.test(first)) return false;
  if (UNRENDERED_LINE.test(first)) return true;
  if (others.length === 0) return opensAsFailure(first) || statesFailure(first);
  // If a later line also starts with an error or a log level, the text is a log or a list of errors.
  const isList = others.some((line) => opensAsFailure(line) || /^\W*(?:WARN|INFO|DEBUG|ERROR)/.test(line));
  return opensAsFailure(first) && !isList;
}

function opensAsFailure(line: string): boolean {
  return OPENING.test(
    line
      .trim()
      .replaceAll('**', '')
      .replace(/^[^\p{L}\p{N}]+/u, ''),
  );
}

function statesFailure(line: string): boolean {
  const phrase = PHRASE.exec(line);
  return phrase !== null && !MENTION.test(line.slice(0, phrase.index));
}

/**
 * Whether a JSON value reports a failure, at its top level or inside a wrapper such as `{"result":...}` or a
 * list of one item. A list of several items is content, even if they describe errors.
 */
function isFailureValue(value: unknown): boolean {
  if (typeof value === 'string') return isFailure(value);
  if (Array.isArray(value))
    return (
      value.length === 1 &&
      isObject(value[0]) &&
      Object.keys(value[0]).length <= 2 &&
      isFailureValue(value[0])
    );
  if (!isObject(value)) return false;
  const fields = new Map(
    Object.entries(value).map(([key, item]) => [key.toLowerCase().replace('_', ''), item]),
  );
  const has = (names: string[], test: (item: unknown) => boolean) =>
    names.some((name) => test(fields.get(name)));
  const isText = (item: unknown) => typeof item === 'string' && item !== '';
  const matches = (pattern: RegExp) => (item: unknown) =>
    (typeof item === 'string' || typeof item === 'number') && pattern.test(String(item));
  // An object with a `level` or `severity` is a log entry, and so counts as content.
  if (has(['level', 'severity'], isText)) return false;

  const isError = (item: unknown) =>
    item === true || (isText(item) && item !== 'none') || (isObject(item) && Object.keys(item).length > 0);
  const hasOnlyErrors = [...fields].every(([key, item]) => key === 'errors' || item === null);
  const hasMessage = has(['message', 'msg', 'detail', 'title', 'reason', 'text'], isText);
  return (
    has(['error', 'err', 'iserror', 'errormessage', 'errorcode', 'exception'], isError) ||
    has(['ok', 'success'], (item) => item === false) ||
    has(['status'], matches(/^(?:error|fail|failure)$/i)) ||
    (hasMessage && has(['status', 'statuscode', 'code'], matches(/^[45]\d\d$/))) ||
    (hasMessage && fields.size === 2 && has(['status', 'type'], matches(/^(?:error|failed)$/i))) ||
    (hasOnlyErrors && has(['errors'], (item) => Array.isArray(item) && item.length > 0)) ||
    (fields.size <= 2 && has(['message', 'detail', 'result', 'content', 'text'], isFailureValue))
  );
}
