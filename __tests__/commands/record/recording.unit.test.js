import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isSavedHeader, stableExchanges } from '../../../src/commands/record/stable.js';
import { parseHar, serialiseHar } from '../../../src/engine/upstream/answers/har.js';
import { API } from '../../engine/upstream/support.js';

const CONFIG = {
  ignore: { path: [], query: ['since'], body: ['/at'], headers: [] },
  matchHeaders: ['X-Team'],
  keepHeaders: ['ETag', 'set-*'],
};

function exchange(path, text, body = '') {
  return {
    request: { method: 'GET', url: new URL(path, API), contentType: '', body: Buffer.from(body) },
    answer: { status: 200, headers: [], body: Buffer.from(text) },
  };
}

test.for([
  ...'content-type link location operation-location content-range x-total-count x-next-page x-per-page x-wp-totalpages x-ms-continuation x-pagination-limit etag'
    .split(' ')
    .map((name) => [name, true]),
  ...'date last-modified age set-cookie authorization x-request-id x-ratelimit-limit x-account-id cf-ipcountry x-total-time x-nextjs-cache server'
    .split(' ')
    .map((name) => [name, false]),
])('the header %s is saved: %s', ([name, expected]) => expect(isSavedHeader(name, CONFIG)).toBe(expected));

test('the order of parallel requests, ignored values and the number of last polls leave a recording alone', () => {
  const poll = (text, at) => exchange(`/job?since=${at}`, text, JSON.stringify({ id: 1, at }));
  const [first, second] = [
    [exchange('/b', 'b'), poll('wait', 1), exchange('/a', 'a'), poll('wait', 2), poll('done', 3)],
    [
      poll('wait', 4),
      poll('wait', 5),
      exchange('/a', 'a'),
      poll('done', 6),
      poll('done', 7),
      exchange('/b', 'b'),
    ],
  ].map((exchanges) => stableExchanges(exchanges, CONFIG));
  expect(serialiseHar(first)).toBe(serialiseHar(second));
  expect(first.map(({ answer }) => String(answer.body))).toEqual(['a', 'b', 'wait', 'wait', 'done']);
});

test('the frozen sample opens whole, and is written again byte for byte', () => {
  const sample = readFileSync(join(import.meta.dirname, 'sample.har'), 'utf8');
  const exchanges = parseHar(sample, 'sample.har');
  expect(
    exchanges.map(({ request, answer }) => [
      request.body.toString('hex'),
      answer.body.toString('latin1'),
      answer.staysOpen,
    ]),
  ).toEqual([
    ['', '{"items":[]}', undefined],
    ['00ff', 'caf\xe9', undefined],
    ['', 'data: 1\n\n', true],
  ]);
  expect(serialiseHar(exchanges)).toBe(sample);
});
