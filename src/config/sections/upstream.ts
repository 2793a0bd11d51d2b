import { posix } from 'node:path';
import * as z from 'zod/mini';
import type { KeyPath } from '../../support/json.js';
import type { Config } from '../schema.js';
import type { AddIssue } from '../source.js';
import {
  described,
  filePath,
  nonEmptyText,
  oneOrMore,
  optional,
  pointer,
  textMap,
  withDefault,
} from './common.js';

const hosts = oneOrMore(nonEmptyText);

export const answersSchema = z.array(
  z.strictObject({
    request: described(
      'The method and URL, in which * matches any text. The body is ignored, and so is the query unless it is written; end it with &* to accept more parameters. The most literal pattern wins.',
      nonEmptyText,
    ),
    status: optional('The status; 200 by default.', z.int().check(z.minimum(200), z.maximum(599))),
    headers: optional("The answer's headers.", textMap),
    json: optional('The body, as JSON. Use `text` or `file` for a number above 2^53.', z.unknown()),
    text: optional('The body, as text.', z.string()),
    file: optional(
      'A committed file that holds the body. Text is read with LF line ends. The extension gives the content type (.sse for an event stream).',
      filePath,
    ),
  }),
);

export const upstreamSchema = z.strictObject({
  secrets: withDefault('Variables that are real only under `record`, each with its stand-in.', textMap, {}),
  recordings: optional('The folder of recordings. For NAME.yml it is NAME.recordings by default.', filePath),
  ignore: withDefault(
    'What is left out when a request is matched and when it is saved.',
    z.strictObject({
      path: withDefault(
        'Starts of paths, such as /reports/*, in which each segment with a * is left out.',
        oneOrMore(
          z.string().check(z.regex(/^\/[^?]*\*[^?]*$/, 'expected a path with a *, such as /reports/*.')),
        ),
        [],
      ),
      query: withDefault('Names of query parameters; * matches within a name.', oneOrMore(nonEmptyText), []),
      body: withDefault(
        "JSON pointers into the body, or to a form's fields; * is one whole step.",
        oneOrMore(pointer),
        [],
      ),
      headers: withDefault('Names of headers; * matches within a name.', oneOrMore(nonEmptyText), []),
    }),
    {},
  ),
  base: optional('The API that ${upstream.url} stands for.', nonEmptyText),
  allow: withDefault(
    'Hosts that are passed through, and never recorded. Each may have a * and a port.',
    hosts,
    [],
  ),
  refuse: withDefault(
    'Hosts whose requests fail without a problem, under `record` too. `allow` and answers come first, and in replay "*" spares a host that has answers.',
    hosts,
    [],
  ),
  matchHeaders: withDefault(
    "Headers of requests that `record` saves and replay compares, beside Accept, Range, Prefer, an API's version and what the answer's Vary names.",
    oneOrMore(nonEmptyText),
    [],
  ),
  keepHeaders: withDefault(
    'Headers of answers that `record` saves, beside those for the content type, links, redirects and paging. Cookies and authorisation are never saved.',
    oneOrMore(nonEmptyText),
    [],
  ),
  answers: withDefault('Answers for start-up and for every scenario.', answersSchema, []),
});

export type UpstreamConfig = z.output<typeof upstreamSchema>;
export type AnswerConfig = z.output<typeof answersSchema>[number];

const REQUEST_LINE = /^([A-Za-z]+|\*)\s+((?:https?|\*):\/\/[^\s/?]+|\$\{upstream\.url\})(.*)$/i;
const HOST = /^(?:[^\s/:@?#[\]]+|\[[\da-f:.]+\])(?::(?:\d+|\*))?$/i;
export const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
export const HEADER_VALUE = /^[\t\x20-\x7e\x80-\xff]*$/;

/** Splits an answer's `request`, with `${upstream.url}` and the secrets filled in. */
export function parseRequestLine(line: string, { base, secrets }: UpstreamConfig) {
  const [, method, origin, rest] = REQUEST_LINE.exec(line.trim()) ?? [];
  if (!method || !origin) return undefined;
  const url = origin.startsWith('$') ? `${base?.replace(/\/+$/, '') ?? origin}${rest}` : origin + rest;
  return {
    method: method.toUpperCase(),
    url: url.replace(/\$\{env\.(\w+)\}/g, (written, name: string) =>
      Object.hasOwn(secrets, name) ? encodeURIComponent(secrets[name]!) : written,
    ),
  };
}

export function checkUpstream(addIssue: AddIssue, { upstream, server, fixtureDir, scenarios }: Config): void {
  for (const [id, { answers }] of scenarios) {
    const path = ['scenarios', id, 'answers'];
    if (answers && upstream) checkAnswers(addIssue, answers, path, upstream);
    else if (answers) addIssue(path, 'needs an `upstream` section. Add `upstream: {}` at the top level.');
  }
  if (!upstream) return;

  const add: AddIssue = (key, message) => addIssue(['upstream', ...key], message);
  if (server?.url && !server.command)
    add([], 'works only for a server that lumen-bench starts. Add `server.command`, or remove this section.');
  for (const [name, standIn] of Object.entries(upstream.secrets)) {
    if (!/^[A-Za-z_]\w*$/.test(name)) add(['secrets', name], 'expected the name of an environment variable.');
    else if (standIn.trim() === '' || standIn.includes('${'))
      add(['secrets', name], `write a made-up value here. \`record\` reads the real one from ${name}.`);
  }
  if (upstream.base !== undefined && !isBaseUrl(upstream.base))
    add(['base'], 'expected a URL such as https://api.example.com/v1, with no login, query or placeholder.');
  for (const key of ['allow', 'refuse'] as const)
    for (const host of upstream[key].filter((host) => !HOST.test(host)))
      add([key], `"${host}" is no host. Write one such as api.example.com or "*.example.com".`);
  if (upstream.recordings && `${posix.normalize(upstream.recordings)}/`.startsWith(`${fixtureDir}/`))
    add(['recordings'], 'is inside the fixture folder, which every run empties. Move it.');
  checkAnswers(add, upstream.answers, ['answers'], upstream);
}

function isBaseUrl(text: string): boolean {
  return /^https?:\/\/[^\s@?#${}*]+$/i.test(text) && URL.canParse(text);
}

function checkAnswers(addIssue: AddIssue, answers: AnswerConfig[], path: KeyPath, upstream: UpstreamConfig) {
  for (const [index, answer] of answers.entries()) {
    const add: AddIssue = (key, message) => addIssue([...path, index, ...key], message);
    const request = parseRequestLine(answer.request, upstream);
    if (!request) add(['request'], 'expected a method and a URL, such as "GET https://api.example.com/*".');
    else if (request.url.includes('${'))
      add(
        ['request'],
        'takes only ${upstream.url}, which needs `upstream.base`, and ${env.NAME} for a name in `upstream.secrets`.',
      );
    const bodies = (['json', 'text', 'file'] as const).filter((key) => answer[key] !== undefined);
    if (bodies.length > 1) add([], `has both \`${bodies[0]}\` and \`${bodies[1]}\`. Keep one.`);
    for (const [name, value] of Object.entries(answer.headers ?? {}))
      if (!HEADER_NAME.test(name) || !HEADER_VALUE.test(value))
        add(
          ['headers', name],
          'is no valid HTTP header. Remove spaces from the name, and line breaks from the value.',
        );
  }
}
