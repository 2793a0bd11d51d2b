import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { API, apiProject, get, har, messagesOf, mockApi, RECORDINGS } from '../../engine/upstream/support.js';
import { eventually } from '../../support/processes.js';
import { Folder } from '../../support/project.js';

const KEY = 'Real/key+4f9a7c21e0b35d68';
const base64 = (text) => Buffer.from(text).toString('base64');

function filesIn(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const paths = files.map(({ parentPath, path, name }) => join(parentPath ?? path, name));
  return Object.fromEntries(
    paths.map((path) => [path.slice(folder.length + 1), readFileSync(path, 'latin1')]),
  );
}

const statuses = ({ rows }) => Object.fromEntries(rows.map(({ id, status }) => [id, status]));

test('what is recorded from an HTTPS API holds no trace of the key, and passes in another folder without both', async () => {
  let polls = 0;
  const api = await mockApi(({ url, headers, body, httpVersion }, response) => {
    const send = (text, more, status = 200) =>
      response
        .writeHead(status, {
          'x-request-id': String(Math.random()),
          'set-cookie': 'session=s3cr3tcookie',
          ...more,
        })
        .end(text);
    if (url.startsWith('/echo'))
      return send(gzipSync(JSON.stringify({ url, body, login: headers.authorization })), {
        'content-encoding': 'gzip',
        link: `<${API}${url}>; rel="next"`,
      });
    if (url === '/old') return send('', { location: '/image' }, 302);
    if (url === '/image')
      return send(brotliCompressSync(Buffer.from([0, 255])), { 'content-encoding': 'br' });
    if (url === '/job') return send(++polls % 2 ? 'wait' : 'done');
    if (url === '/version') return send(`HTTP/${httpVersion}`);
    if (!url.startsWith('/events')) return send('About us');
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write('data: 1\n\n');
    if (url === '/events') response.end('data: 2\n\n');
  });
  const readOnly = (call) => ({ annotations: { readOnlyHint: true }, call });
  const tools = {
    echo: readOnly(async () => {
      const { KEY: key } = process.env;
      const url = `https://api.example.test/echo?${new URLSearchParams({ key, now: Date.now() })}`;
      const headers = { authorization: `Basic ${btoa(`me:${key}`)}`, cookie: 'id=s3cr3tcookie' };
      const response = await fetch(url, {
        method: 'POST',
        headers,
        body: JSON.stringify({ key, packed: btoa(key) }),
      });
      const { body, login } = await response.json();
      return `${body} ${atob(login.slice(6))} ${response.headers.has('link')}`;
    }),
    watch: readOnly(async () => {
      const { body } = await fetch('https://api.example.test/events/endless');
      for await (const chunk of body) return Buffer.from(chunk).toString();
    }),
    http2: readOnly(async () => {
      const { connect } = await new Function('return import("node:http2")')();
      return String(await connect('https://api.example.test').request({ ':path': '/version' }).toArray());
    }),
  };
  const project = apiProject(
    {
      echo: { tool: 'echo', expect: { contains: 'me:stand-in' } },
      'files/image': get(`${API}/old`, '200 00ff'),
      poll: get([`${API}/job`, `${API}/job`], '200 wait\n200 done'),
      events: get(`${API}/events`, '200 data: 1\n\ndata: 2\n\n'),
      watch: { tool: 'watch', expect: { contains: 'data: 1' } },
      http2: { tool: 'http2', expect: { contains: 'HTTP/2.0' } },
      written: get(`${API}/written`, '200 mine', {
        answers: [{ request: `GET ${API}/written`, text: 'mine' }],
      }),
    },
    { secrets: { API_KEY: 'stand-in' }, ignore: { query: 'now' } },
    { tools, snapshots: true, server: { env: { KEY: '${env.API_KEY}' } } },
  );
  project.atStart(`process.env.INSTRUCTIONS = await (await fetch('${API}/about')).text();`);
  const env = { ...api.env, API_KEY: KEY, TMPDIR: project.parent };
  const { status, stdout, stderr } = await project.run(['record'], { env });
  expect({ status, stderr }, stdout).toEqual({ status: 0, stderr: '' });
  expect(stdout).toMatch(/Wrote 7 recordings\. Read them before you commit[^]*lumen-bench bless/);
  expect(api.tunnels[0]).toEqual({ url: 'api.example.test:443', login: `Basic ${base64('someone:p@ss')}` });
  expect(api.requests.map(({ url }) => url.split('?')[0]).join(' ')).toBe(
    '/about /echo /old /image /job /job /events /events/endless /version',
  );
  expect(api.requests[1].headers.authorization).toBe(`Basic ${base64(`me:${KEY}`)}`);

  const again = await project.report(['record', '--only', '[fpwh]*', '--only', 'events'], { env });
  expect(again.summary).toEqual({ recorded: 0, unchanged: 6, notSaved: 0, skipped: 0 });
  api.stop();

  await project.bless([], { env });
  const everything = stdout + JSON.stringify(filesIn(project.parent));
  for (const trace of [KEY.slice(9), base64(KEY), base64(`me:${KEY}`)])
    expect(everything).not.toContain(trace);
  expect(everything).toContain('me:stand-in true');
  expect(JSON.stringify(filesIn(project.path(RECORDINGS)))).not.toMatch(
    /s3cr3t|x-request-id|content-encoding|"date/,
  );

  const elsewhere = new Folder();
  cpSync(project.root, elsewhere.root, { recursive: true, filter: (path) => !path.endsWith('.lumen-bench') });
  expect(await elsewhere.check()).toMatchObject({ status: 0, problems: [] });
});

test('a tool that may write runs only if --only names it, and variants share one recording', async () => {
  const api = await mockApi(
    ({ url }, response) => response.end(url === '/me' ? '{"access_token":"Zq7madeUp4Kx9Lm2Pw8Rt5Vb"}' : 'ok'),
    'localhost',
  );
  const base = `https://localhost:${api.port}`;
  const tools = {
    create: async () => (await fetch(`${process.env.BASE}/create`, { method: 'POST' })).text(),
    list: {
      annotations: { readOnlyHint: true },
      call: async () => (await fetch(`${process.env.BASE}/list${process.env.FIELDS ?? ''}`)).text(),
    },
  };
  const project = apiProject(
    {
      me: get(['${upstream.url}/me', 'https://telemetry.example.test/']),
      list: { tool: 'list' },
      create: { steps: [{ tool: 'create' }, { tool: 'list' }] },
    },
    { base, refuse: 'telemetry.*' },
    {
      tools,
      server: { env: { BASE: '${upstream.url}' } },
      variants: { slim: { env: { FIELDS: '?fields=id' } } },
      files: { [`${RECORDINGS}/old.har`]: har() },
    },
  );
  const first = await project.report(['record'], { env: api.env });
  expect(statuses(first)).toEqual({ me: 'recorded', list: 'recorded', create: 'skipped' });
  expect(first.row('create').writingTools).toEqual(['create']);
  expect(first.warnings.map(({ code }) => code)).toEqual([
    'possible-credential',
    'refused-host',
    'unused-recording',
  ]);
  expect(statuses(await project.report(['record', '--only', '*'], { env: api.env })).create).toBe('skipped');
  expect(
    api.requests
      .splice(0)
      .map(({ url }) => url)
      .slice(0, 3),
  ).toEqual(['/me', '/list', '/list?fields=id']);

  expect(statuses(await project.report(['record', '--only', 'create'], { env: api.env }))).toEqual({
    create: 'recorded',
  });
  expect(api.requests.map(({ url }) => url)).toEqual(['/create', '/list', '/list?fields=id']);
  api.stop();
  await project.bless();
});

test('a failed or interrupted run leaves the earlier recordings whole', async () => {
  let second = (response) => response.end('b');
  const api = await mockApi(({ url }, response) =>
    url === '/a' ? response.end(`a ${api.requests.length}`) : second(response),
  );
  const project = apiProject(
    { a: get(`${API}/a`), b: get(`${API}/b?key=\${env.API_KEY}`) },
    { secrets: { API_KEY: 'stand-in' } },
  );
  const env = { ...api.env, API_KEY: 'short1' };
  await project.run(['record'], { env });
  const earlier = filesIn(project.path(RECORDINGS));
  expect(Object.keys(earlier)).toEqual(['a.har', 'b.har']);

  for (const [answer, message] of [
    [(response) => response.writeHead(401).end(), /^expectation: .*b\?key=stand-in .*status 401/],
    [(response) => response.destroy(), /^server-fault: GET .*b\?key=stand-in failed/],
    [
      (response) =>
        response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(Buffer.alloc(17 * 2 ** 20))),
      /^bad-input: .*limit of 16 MiB/,
    ],
  ]) {
    second = answer;
    const report = await project.report(['record'], { env });
    expect(messagesOf(report, 'b')).toEqual([expect.stringMatching(message)]);
    expect(statuses(report)).toEqual({ a: 'not-saved', b: 'not-saved' });
  }

  let isAsked = false;
  second = () => (isAsked = true);
  const { child, finished } = project.start(['record'], { env });
  await eventually(() => isAsked, 'the second request');
  child.kill('SIGINT');
  await finished;
  expect(filesIn(project.path(RECORDINGS))).toEqual(earlier);
});

test('it needs the real key and a certificate that it trusts', async () => {
  const api = await mockApi((_, response) => response.end('ok'));
  const project = apiProject({ a: get(`${API}/a`) }, { secrets: { API_KEY: 'stand-in' } });
  const problemWith = async (env) => {
    const { status, problems } = await project.report(['record'], {
      env: { ...api.env, ...env },
    });
    expect([status, project.exists(RECORDINGS)]).toEqual([2, false]);
    return problems[0].message;
  };
  expect(await problemWith({})).toMatch(/upstream\.secrets\.API_KEY: .* is not set/);
  expect(await problemWith({ API_KEY: 'another', NODE_EXTRA_CA_CERTS: '' })).toMatch(
    /certificate.*NODE_EXTRA_CA_CERTS/,
  );
  expect(api.requests).toEqual([]);
});

test('--only keeps an exported start-up recording whole, and a secret URL is replaced with its query', async () => {
  const api = await mockApi((_, response) => response.end('ok'));
  const startUp = `${RECORDINGS}/_start-up.har`;
  const exported = har([`GET ${API}/about`, 'mine'], [`GET ${API}/big`, undefined, { content: { size: 9 } }]);
  const project = apiProject(
    { hook: get('${env.HOOK}'), other: get(`${API}/other`) },
    { secrets: { HOOK: `${API}/hook?sig=stand-in` } },
    { files: { [startUp]: exported } },
  );
  project.atStart(`await fetch('${API}/about');`);
  const env = { ...api.env, HOOK: `${API}/hook?sig=4f9a7c21e0b35d68` };
  const record = async () => statuses(await project.report(['record', '--only', 'hook'], { env }));
  expect(await record()).toEqual({ 'start-up': 'unchanged', hook: 'recorded' });
  expect(project.read(startUp)).toBe(exported);
  expect(project.read(`${RECORDINGS}/hook.har`)).toContain('hook?sig=stand-in');
  expect(project.read(`${RECORDINGS}/hook.har`)).not.toContain('4f9a7c21');

  project.atStart(`await fetch('${API}/new');`);
  expect(await record()).toMatchObject({ 'start-up': 'recorded' });
  const entriesOf = (text) => JSON.parse(text).log.entries;
  expect(entriesOf(project.read(startUp))).toEqual([...entriesOf(exported), expect.any(Object)]);
});
