import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { API, apiProject, get, har, messagesOf, mockApi, RECORDINGS } from './support.js';

const readOnly = (call) => ({ annotations: { readOnlyHint: true }, call });
const post = (body) => ({ init: { method: 'POST', body } });
const sending = (headers) => ({ init: { headers } });

test('the frozen recording answers at its time, and gives the right answer or none', async () => {
  const recording = readFileSync(
    join(import.meta.dirname, '../../compatibility/timed-recording.har'),
    'utf8',
  );
  const rpc = (...ids) => JSON.stringify(ids.map((id, n) => ({ jsonrpc: '2.0', id, method: `m${n}` })));
  const answered = {
    diff: get(`${API}/pull`, '200 + a line', sending({ accept: 'text/x-diff' })),
    json: get(`${API}/pull`, '200 {}', sending({ 'x-request-id': 'any' })),
    team: get(`${API}/team`, '200 red', sending({ 'x-team': 'red' })),
    id: get(`${API}/q`, '200 one row', post('{"id":1234567890123456001}')),
    layout: get(`${API}/q`, '200 ledgers', post('{"query":"{\\n  ledgers {\\n    id\\n  }\\n}"}')),
    batch: get(`${API}/rpc`, '200 [{"id":"b","result":1},{"id":"a","result":0}]', post(rpc('a', 'b'))),
    clock: { tool: 'clock', expect: { contains: '2026-03-01T12:00 3/1/2026 true' } },
  };
  const missed = {
    range: get(`${API}/pull`, undefined, sending({ range: 'bytes=0-1' })),
    other: get(`${API}/team`, undefined, sending({ 'x-team': 'blue' })),
    digit: get(`${API}/q`, undefined, post('{"id":1234567890123456002}')),
  };
  const clock = async () => {
    await fetch('https://api.example.test/pull');
    const isDate = new (class extends Date {})() instanceof Date && new Date().constructor === Date;
    return `${new Date().toISOString().slice(0, 16)} ${new Intl.DateTimeFormat('en-US').format()} ${isDate}`;
  };
  const scenarios = { ...answered, ...missed };
  const files = Object.fromEntries(
    Object.keys(scenarios).map((id) => [`${RECORDINGS}/${id}.har`, recording]),
  );
  const report = await apiProject(scenarios, {}, { tools: { clock }, files }).report(['bless']);
  expect(report.problems.filter(({ id }) => !(id in missed))).toEqual([]);
  for (const [id, message] of Object.entries({
    range: /^unrecorded-request: .*the header range is absent there.*`ignore: \{ headers: \[range\] \}`/,
    other: /^unrecorded-request: .*the header x-team is "red" there and "blue" here/,
    digit: /^unrecorded-request: .*1234567890123456001 there and 1234567890123456002 here/,
  }))
    expect(messagesOf(report, id)).toEqual([expect.stringMatching(message)]);
});

test('record --missing asks only for what has no answer, and names a recording that is left over', async () => {
  let round = 0;
  const api = await mockApi(({ url }, response) => response.end(`${url} in round ${round}`));
  const list = readOnly(async () => {
    const texts = [];
    for (const name of ['a', 'b']) texts.push(await (await fetch(`https://api.example.test/${name}`)).text());
    return texts.join();
  });
  const project = apiProject({ s: { tool: 'list' } }, {}, { tools: { list }, waive: { get: 'unused' } });
  const record = async (...args) =>
    (await project.report(['record', ...args], { env: api.env })).row('s').status;
  await record();
  round = 1;
  project.edit('tools.mjs', /["']b["']/, '"c"');
  expect(await record('--missing')).toBe('recorded');
  expect(api.requests.map(({ url }) => url)).toEqual(['/a', '/b', '/c']);
  expect(project.read(`${RECORDINGS}/s.har`).match(/\S+ in round \d/g)).toEqual([
    '"/a in round 0',
    '"/c in round 1',
  ]);

  project.write(`${RECORDINGS}/gone.har`, har());
  expect((await project.bless()).warnings).toMatchObject([
    { code: 'unused-recording', message: expect.stringContaining('gone.har') },
  ]);
});

test("an export's body is read from the file beside it, or refused", async () => {
  const exported = (content) => har([`GET ${API}/a`, undefined, { content }]);
  const files = {
    [`${RECORDINGS}/beside.har`]: exported({ size: -1, _file: 'body.txt' }),
    [`${RECORDINGS}/body.txt`]: 'two rows',
    [`${RECORDINGS}/cut.har`]: exported({ size: 99, text: 'two' }),
  };
  const project = apiProject(
    { beside: get(`${API}/a`, '200 two rows'), cut: get(`${API}/a`) },
    {},
    { files },
  );
  expect((await project.report(['bless'])).problems).toMatchObject([
    { code: 'bad-input', id: 'cut', message: expect.stringContaining('has 3 of its 99 bytes') },
  ]);
});
