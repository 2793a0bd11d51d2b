import { rmSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { API, apiProject, get, har, mockApi, RECORDINGS } from '../engine/upstream/support.js';
import { HEX, KEY, readKept } from './samples.js';

const ADDRESS = 'ada@customer-mail.net';
const readOnly = (call) => ({ annotations: { readOnlyHint: true }, call });

test("a login's token, a key from .env and an address become stand-ins, which replay without the key", async () => {
  let token = KEY;
  const api = await mockApi(({ url }, response) =>
    response.end(
      JSON.stringify(url.startsWith('/login') ? { access_token: token } : { email: ADDRESS, url }),
    ),
  );
  const members = readOnly(async () => {
    const key = fs.existsSync('.env') ? `?key=${fs.readFileSync('.env', 'utf8').split('=')[1]}` : '';
    const login = await fetch(`https://api.example.test/login${key}`, { method: 'POST' });
    const { access_token: token } = await login.json();
    return (await fetch(`https://api.example.test/members?access_token=${token}`)).text();
  });
  const project = apiProject(
    { members: { tool: 'members' } },
    {},
    {
      tools: { members },
      files: { '.env': `WEATHER_KEY=${HEX}` },
      snapshots: true,
      waive: { get: 'unused' },
    },
  );
  const recorded = await project.report(['record'], { env: api.env });
  expect(recorded.warnings.map(({ message }) => message)).toEqual([
    expect.stringContaining('replaced `WEATHER_KEY`, `access_token`, 1 e-mail address by stand-ins'),
  ]);
  expect(api.requests.map(({ url }) => url)).toEqual([`/login?key=${HEX}`, `/members?access_token=${KEY}`]);

  token = [...KEY].reverse().join('');
  expect((await project.report(['record'], { env: api.env })).row('members').status).toBe('unchanged');
  api.stop();
  await project.bless();
  for (const secret of [KEY, HEX, ADDRESS])
    expect(readKept(project) + JSON.stringify(recorded)).not.toContain(secret);

  rmSync(project.path('.env'));
  expect(await project.check()).toMatchObject({ status: 0, problems: [] });
});

function exportProject(...entries) {
  const saved = JSON.parse(har(...entries));
  saved.log.entries[0].request.headers = [{ name: 'Cookie', value: `lang=en-GB; sid=${KEY}` }];
  saved.log.entries[0].request.cookies = [{ name: 'sid', value: KEY }];
  return apiProject(
    { a: get(`${API}/a`) },
    {},
    { files: { [`${RECORDINGS}/a.har`]: JSON.stringify(saved) } },
  );
}

test("a browser's export is refused until bless has cleaned it", async () => {
  const text = `two rows in en-GB, by ${ADDRESS}`;
  const login = {
    mimeType: 'application/x-www-form-urlencoded',
    params: [{ name: 'password', value: 'hunter2' }],
  };
  const project = exportProject(
    [`GET ${API}/a`, '', { content: { text, size: text.length } }],
    [`POST ${API}/login`, 'ok', {}, login],
  );
  const before = project.read(`${RECORDINGS}/a.har`);
  const refused = await project.report(['explain']);
  expect(refused.problems[0].message).toMatch(
    /still holds `cookie`, `password`, 1 e-mail address\. Run `lumen-bench bless`/,
  );
  expect(project.read(`${RECORDINGS}/a.har`)).toBe(before);

  expect((await project.bless()).stderr).toContain('a.har: replaced `cookie`');
  expect(readKept(project)).not.toMatch(new RegExp(`${KEY}|${ADDRESS}|hunter2`));
  expect(readKept(project)).toMatch(/two rows in en-GB, by \w+@standin\.test/);
  expect(await project.check()).toMatchObject({ status: 0, problems: [] });
});

test('an export that no scenario uses is cleaned too', async () => {
  const project = exportProject([`GET ${API}/a`, 'ok']);
  project.write(`${RECORDINGS}/spare.har`, project.read(`${RECORDINGS}/a.har`));
  expect((await project.bless()).warnings).toMatchObject([{ code: 'unused-recording' }]);
  expect(project.read(`${RECORDINGS}/spare.har`)).not.toContain(KEY);
});

test('an export that cannot be cleaned is refused, and left as it is', async () => {
  const text = gzipSync(JSON.stringify({ access_token: HEX })).toString('base64');
  const headers = [{ name: 'content-encoding', value: 'gzip' }];
  const project = exportProject([`GET ${API}/a`, '', { headers, content: { text, encoding: 'base64' } }]);
  const before = project.read(`${RECORDINGS}/a.har`);
  expect((await project.report(['bless'])).problems[0].message).toMatch(
    /entry 1: the body holds a secret \(`access_token`\)/,
  );
  expect(project.read(`${RECORDINGS}/a.har`)).toBe(before);
});

test("an export is refused if a request's body beside it holds a secret", async () => {
  const login = { mimeType: 'application/json', _file: 'sent.json' };
  const project = exportProject([`GET ${API}/a`, 'ok'], [`POST ${API}/login`, 'ok', {}, login]);
  project.write(`${RECORDINGS}/sent.json`, JSON.stringify({ password: HEX }));
  expect((await project.report(['bless'])).problems[0].message).toMatch(/entry 2: the body holds a secret/);
});

test('a request that has no answer is shown without its credentials', async () => {
  const tools = {
    ask: async () => (await fetch(`https://api.example.test/a?key=${'4f9a7c21'.repeat(4)}`)).text(),
  };
  const files = { [`${RECORDINGS}/ask.har`]: har([`GET ${API}/a`, 'ok']) };
  const report = await apiProject({ ask: { tool: 'ask' } }, {}, { tools, files }).report(['explain']);
  expect(report.problems[0].message).toContain('the query parameter "key" is absent there');
  expect(JSON.stringify(report)).not.toContain('4f9a7c21');
});
