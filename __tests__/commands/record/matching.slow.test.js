import { expect, test } from 'vitest';
import { API, apiProject, get, har, mockApi, RECORDINGS } from '../../engine/upstream/support.js';

const readOnly = (call) => ({ annotations: { readOnlyHint: true }, call });
const only = (call, upstream, config) =>
  apiProject({ s: { tool: 't' } }, upstream, {
    tools: { t: readOnly(call) },
    waive: { get: 'unused' },
    ...config,
  });
const FILE = `${RECORDINGS}/s.har`;

test('headers, random ids and endless streams are recorded the same each time, and replay', async () => {
  const api = await mockApi(({ url, headers, body }, response) => {
    if (url === '/lines')
      return response.writeHead(200, { 'content-type': 'application/x-ndjson' }).write('1\n2\n');
    if (url === '/rpc')
      return response.end(JSON.stringify({ jsonrpc: '2.0', id: JSON.parse(body).id, result: 5 }));
    response
      .writeHead(200, { vary: 'X-Team, Authorization, User-Agent' })
      .end(`${headers.accept} ${headers['x-team']}`);
  });
  const project = only(
    async () => {
      const ask = (path, init) => fetch(`https://api.example.test/${path}`, init);
      const read = async (headers) => (await ask('pull', { headers })).text();
      if (!fs.existsSync('changed'))
        await read({ accept: 'text/html', authorization: 'x', 'x-trace': `${Math.random()}` });
      const id = `call ${Math.random()}`;
      const rpc = await ask('rpc', {
        method: 'POST',
        body: JSON.stringify({ jsonrpc: '2.0', id, method: 'count' }),
      });
      const { value } = await (await ask('lines')).body.getReader().read();
      return `${await read({ accept: 'text/x-diff', 'x-team': 'red' })} ${(await rpc.json()).id === id} ${Buffer.from(value)}`;
    },
    {},
    { snapshots: true },
  );
  for (const status of ['recorded', 'unchanged'])
    expect(await project.report(['record'], { env: api.env })).toMatchObject({
      problems: [],
      rows: [{ status }],
    });
  expect(project.read(FILE)).not.toMatch(/authorization|user-agent|x-trace/i);
  api.stop();
  await project.bless();
  expect(project.read('lumen-bench.snapshots/scenario.s.txt')).toContain('text/x-diff red true 1\n| 2');
  project.write('changed', '');
  expect((await project.check()).problems).toEqual([]);
});

test('--missing logs in again, keeps the earlier login, and replaces a recorded error', async () => {
  const tokens = ['Zq7madeUp4Kx9Lm2Pw8Rt5Vb3Nc6Hd1F', 'Yp6madeUp3Jw8Kl1Ov7Qs4Ua2Mb5Gc0E'];
  let round = 0;
  const api = await mockApi(({ url, headers }, response) => {
    if (url === '/login') return response.end(JSON.stringify({ access_token: tokens[round], round }));
    response
      .writeHead(round > 0 && headers.authorization === `Bearer ${tokens[round]}` ? 200 : 503)
      .end('rows');
  });
  const project = only(async () => {
    const { access_token } = await (await fetch('https://api.example.test/login')).json();
    const headers = { authorization: `Bearer ${access_token}` };
    return (await fetch('https://api.example.test/rows', { headers })).text();
  });
  expect((await project.report(['record'], { env: api.env })).codes).toEqual(['expectation']);
  round = 1;
  for (const status of ['recorded', 'unchanged'])
    expect(await project.report(['record', '--missing'], { env: api.env })).toMatchObject({
      problems: [],
      rows: [{ status }],
    });
  expect(api.requests.map(({ url }) => url).join(' ')).toBe('/login /rows /login /rows /login');
  expect(project.read(FILE)).toContain('"round\\":0');
  await project.bless();
});

test('each scenario runs at the time of its own recording, and one without a time at the real one', async () => {
  const recordedIn = (year) =>
    har([`GET ${API}/a`, 'a']).replace('"entries"', `"_recordedAt": "${year}-06-01T00:00:00Z", $&`);
  const year = async () => {
    await fetch('https://api.example.test/a');
    return `${globalThis.started} ${new Date().getFullYear()}`;
  };
  const years = { later: 2021, earlier: 2020, old: new Date().getUTCFullYear() };
  const scenarios = Object.entries(years).map(([id, n]) => [
    id,
    { tool: 'year', expect: { contains: `${n} ${n}` } },
  ]);
  const files = {
    [`${RECORDINGS}/later.har`]: recordedIn(2021),
    [`${RECORDINGS}/earlier.har`]: recordedIn(2020),
    [`${RECORDINGS}/old.har`]: har([`GET ${API}/a`, 'a']),
  };
  const make = (server) => {
    const project = apiProject(
      Object.fromEntries(scenarios),
      {},
      { tools: { year }, waive: { get: 'unused' }, files, server },
    );
    project.atStart('globalThis.started = new Date().getFullYear();');
    return project;
  };
  await make().bless();
  expect((await make({ clock: 'real' }).report(['bless'])).problems.map(({ id }) => id).sort()).toEqual([
    'earlier',
    'later',
  ]);
});

test('record names what depends on a clock that replay does not set, and its rule works', async () => {
  const api = await mockApi((_, response) => response.end(`{"at":"${new Date().toISOString()}"}`));
  const report = async () => {
    const today = new Date().toISOString().slice(0, 10);
    return (
      await fetch(`https://api.example.test/days/${today}/sum?since=${Date.now()}&from=2001-01-01`)
    ).text();
  };
  const warningsOf = async (project) =>
    (await project.report(['record'], { env: api.env })).warnings.flatMap(({ code, message }) =>
      code === 'depends-on-time' ? message : [],
    );
  expect(await warningsOf(only(report))).toEqual([expect.stringContaining('`ignore: { query: [since] }`')]);
  const server = { clock: 'real' };
  expect(await warningsOf(only(report, {}, { server }))).toEqual([
    expect.stringContaining('`ignore: { path: ["/days/*"], query: [since] }`'),
    expect.stringContaining('`scrub: [timestamps, dates]`'),
  ]);

  const project = only(report, { ignore: { path: '/days/*', query: 'since' } }, { server });
  expect(await warningsOf(project)).toHaveLength(1);
  project.edit('tools.mjs', 'new Date()', 'new Date(0)');
  await project.bless();
});

test('swapped answers are an edit', async () => {
  const texts = ['row '.repeat(100), 'row '.repeat(60)];
  const project = apiProject({ s: get(`${API}/a`) });
  const write = ([a, b]) => project.write(FILE, har([`GET ${API}/a`, a], [`GET ${API}/b`, b]));
  write(texts);
  await project.bless();
  write(texts.reverse());
  expect((await project.check()).codes).toEqual(['not-comparable']);
});
