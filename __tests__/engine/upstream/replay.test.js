import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { BASELINE, Folder, TOY_SERVER } from '../../support/project.js';
import { API, apiProject, GET, get, har, listening, messagesOf, mockApi, RECORDINGS } from './support.js';

const answer = (path, fields) => ({ request: `GET ${API}${path}`, ...fields });

/** Each way of making a request that Node has, in a process that ignores HTTPS_PROXY. */
const CLIENTS = {
  call: async () => {
    const [http, https, http2, net, tls, { once }, { text }, { Worker }] = await Promise.all(
      ['http', 'https', 'http2', 'net', 'tls', 'events', 'stream/consumers', 'worker_threads'].map((name) =>
        // The test runner rewrites a plain import().
        new Function('name', 'return import(name)')(`node:${name}`),
      ),
    );
    const [host, url] = ['api.example.test', 'https://api.example.test/a'];
    const read = async (sent) => text((await once(sent, 'response'))[0]);
    const raw = async (socket) => {
      socket.write(`GET /a HTTP/1.1\r\nhost: ${host}\r\nconnection: close\r\n\r\n`);
      return (await text(socket)).split('\r\n').at(-1);
    };
    const overHttp2 = (origin) => text(http2.connect(origin).request({ ':path': '/a' }));
    const worker = new Worker(
      `fetch('${url}').then((r) => r.text()).then((t) => require('worker_threads').parentPort.postMessage(t))`,
      { eval: true },
    );
    return (
      await Promise.all([
        read(http.get(`http://${host}:8080/a`)),
        read(https.get(url, { agent: new https.Agent({ keepAlive: true }) })),
        read(https.get(url, { ca: tls.rootCertificates[0] })),
        raw(tls.connect(443, host)),
        raw(tls.connect({ socket: net.connect(443, host) })),
        overHttp2(`https://${host}`),
        overHttp2(`http://${host}:8080`),
        once(worker, 'message'),
      ])
    ).join(' ');
  },
};

test('written and exported answers reach every client, in order, and nothing is left behind', async () => {
  const local = await listening(createServer((_, response) => response.end('local')));
  const project = apiProject(
    {
      poll: get(Array(3).fill(`${API}/job`), '202 wait\n200 done\n200 done', {
        answers: [answer('/job', { status: 202, text: 'wait' }), answer('/job', { text: 'done' })],
      }),
      redirect: get(`${API}/old`, '200 application/json null {"a":1}', {
        show: ['content-type', 'date'],
        answers: [
          answer('/old', { status: 301, headers: { Location: 'https://cdn.example.test/new' } }),
          { request: 'GET https://cdn.example.test/*', json: { a: 1 } },
        ],
      }),
      binary: get(`${API}/a.png`, '200 image/png 00ff', {
        show: ['content-type'],
        answers: [answer('/a.png', { file: 'a.png' })],
      }),
      missing: get(`${API}/a`, '404 ', { answers: [answer('/a', { status: 404 })] }),
      'from/browser': get([`${API}/a`, `${API}/b`], '200 written\n200 exported', {
        init: { method: 'POST', body: '{"b":2,"a":1}' },
        answers: [{ request: `POST ${API}/a`, text: 'written' }],
      }),
      compressed: get(`${API}/a`, '200 application/json [1]', {
        show: ['content-type'],
        answers: [answer('/a', { file: 'a.json.gz', headers: { 'Content-Encoding': 'gzip' } })],
      }),
      head: get(`${API}/a`, '200 1234 ', {
        init: { method: 'HEAD' },
        show: ['content-length'],
        answers: [{ request: `HEAD ${API}/a`, headers: { 'content-length': 1234 } }],
      }),
      environment: { tool: 'environment', expect: { contains: '/tmp/upstream/upstream-preload.cjs' } },
      shared: get(`${API}/me`, '200 me'),
      loopback: get(`http://127.0.0.1:${local.port}/`, '200 local'),
      telemetry: get('https://telemetry.example.test/', 'nothing'),
      clients: {
        tool: 'clients',
        answers: [{ request: 'GET *://api.example.test*/a', text: 'ok' }],
        expect: { count: { ok: 8 } },
      },
      own: { tool: 'own', expect: { contains: 'own preload' } },
    },
    { answers: [answer('/me', { text: 'me' })], refuse: ['telemetry.*'] },
    {
      tools: {
        clients: CLIENTS,
        environment: () => JSON.stringify(process.env),
        own: () => globalThis.preloaded,
      },
      server: { env: { NODE_OPTIONS: '--require ./own.cjs' } },
      files: {
        'a.png': Buffer.from([0, 255]),
        'a.json.gz': gzipSync('[1]'),
        'own.cjs': 'globalThis.preloaded = "own preload";',
        [`${RECORDINGS}/from/browser.har`]: har(
          ...['a', 'b'].map((path) => [`POST ${API}/${path}`, 'exported', {}, { text: '{"a":1,"b":2}' }]),
          [`GET ${API}/favicon.ico`, '', { status: 404 }],
        ),
      },
    },
  );
  const temporary = new Folder({}, 'my "temporary" files');
  await project.bless([], { env: { TMPDIR: temporary.root } });
  expect(readdirSync(temporary.root).filter((name) => name.startsWith('lumen-bench-'))).toEqual([]);
  expect((await project.check(['--jobs', '2'], { env: { TMPDIR: temporary.root } })).problems).toEqual([]);
});

test('an edited answer is not comparable, and a moved request is', async () => {
  const tools = {
    list: async () => (await fetch('https://api.example.test/v1/items')).text(),
    local: 'local',
  };
  const project = apiProject(
    { list: { tool: 'list' }, local: { tool: 'local' } },
    {},
    { tools, waive: { get: 'unused' } },
  );
  const recording = `${RECORDINGS}/list.har`;
  project.write(recording, har([`GET ${API}/v1/items`, 'one two']));
  await project.bless();

  project.edit('tools.mjs', '/v1/', '/v2/');
  project.edit(recording, '/v1/', '/v2/');
  expect((await project.check()).problems).toEqual([]);

  project.edit(recording, 'one two', 'one');
  expect((await project.check()).problems).toMatchObject([{ code: 'not-comparable', id: 'list' }]);

  project.edit(recording, /.*"text": "one"/, '<<<<<<< ours');
  expect(await project.check()).toMatchObject({
    status: 2,
    problems: [
      {
        code: 'bad-input',
        message: expect.stringMatching(/list\.har:\d+, entry 1: there is a merge conflict/),
      },
    ],
  });
});

test('no miss, unused answer or recorded error is blessed, though the server hides it', async () => {
  const project = apiProject(
    {
      clock: get(`${API}/a?q=1&since=2`, undefined, { answers: [answer('/a?q=1', { text: 'a' })] }),
      'other host': get('https://other.example.test/'),
      unused: get([], undefined, { answers: [answer('/a', { text: 'a' })] }),
      denied: get(`${API}/a`),
      meant: { tool: 'fail', expect: { error: true } },
      flood: get(Array(1001).fill(`${API}/a`), undefined, { answers: [answer('/a')] }),
      database: { tool: 'database' },
    },
    {},
    {
      tools: {
        fail: async () => ({
          isError: true,
          content: [{ type: 'text', text: await (await fetch('https://api.example.test/a')).text() }],
        }),
        database: async () => {
          const socket = (await new Function('return import("node:net")')()).connect(5432, 'db.example.test');
          await new Promise((resolve) =>
            socket.on('error', resolve).on('close', resolve).resume().write('\0\0\0\b'),
          );
          return 'no rows';
        },
      },
      files: Object.fromEntries(
        ['denied', 'meant'].map((id) => [
          `${RECORDINGS}/${id}.har`,
          har([`GET ${API}/a`, 'No', { status: 401 }]),
        ]),
      ),
    },
  );
  const report = await project.report(['bless']);
  const expected = {
    clock:
      /^unrecorded-request: .*a\?q=1&since=2, .*nearest .*lumen-bench\.yml:\d+.*`ignore: \{ query: \[since\] \}`.*`lumen-bench record --missing --only clock`/,
    'other host': /^unrecorded-request: .*--only 'other host'.*`refuse: \["other\.example\.test"\]`/,
    unused: /^unrecorded-request: .*asked for none.*\$\{upstream\.url\}/,
    denied:
      /^expectation: .*denied\.har, entry 1\) has status 401.*`expect: \{ error: true \}`.*`status: 401`/,
    flood: /^server-fault: .*limit of 1,000/,
    database: /^unrecorded-request: .*db\.example\.test:5432 and did not speak HTTP/,
  };
  for (const [id, message] of Object.entries(expected))
    expect(messagesOf(report, id), id).toEqual([expect.stringMatching(message)]);
  expect(messagesOf(report, 'meant')).toEqual([]);
  expect(project.exists(BASELINE)).toBe(false);
});

test('a miss is no saving, even under refuse: ["*"]', async () => {
  const answers = [answer('/a', { text: 'a long answer of many tokens '.repeat(20) })];
  const tools = { list: async () => (await fetch('https://api.example.test/a')).text() };
  const project = apiProject(
    { list: { tool: 'list', answers } },
    { refuse: '*' },
    { tools, waive: { get: 'unused' } },
  );
  await project.bless();
  project.edit('tools.mjs', 'test/a', 'test/b');
  const report = await project.check();
  expect(report).toMatchObject({ status: 1, codes: ['unrecorded-request'] });
  expect(report.row('list', 'scenario').delta).toBeNull();
});

test('start-up has answers of its own, which definitions depend on', async () => {
  const project = apiProject({ none: get([]) });
  project.atStart(
    `process.env.INSTRUCTIONS = await fetch('${API}/about').then((r) => r.ok ? r.text() : process.exit(1));`,
  );
  const missed = await project.report(['bless']);
  expect(missed.problems).toMatchObject([
    { code: 'unrecorded-request', message: expect.stringContaining('/about') },
  ]);

  project.write(`${RECORDINGS}/_start-up.har`, har([`GET ${API}/about`, 'Use it well']));
  await project.bless();
  project.edit(`${RECORDINGS}/_start-up.har`, 'Use it well', 'Use it');
  expect(new Set((await project.check()).codes)).toEqual(new Set(['not-comparable']));

  project.configure({ upstream: { refuse: '*' }, scenarios: { none: get([]) } });
  project.write(`${RECORDINGS}/_start-up.har`, har());
  const { problems } = await project.check();
  expect(problems[0].message).toContain('`upstream.refuse` blocked api.example.test');
});

test('${upstream.url} stands for the base, in links and in replies, and the server gets the stand-in', async () => {
  const tools = {
    page: async () => {
      const first = await fetch(`${process.env.BASE}/items?key=${process.env.KEY}`);
      const next = /<(.*)>/.exec(first.headers.get('link'))[1];
      return `${process.env.API_KEY} ${next.startsWith(process.env.BASE)} ${next} ${await (await fetch(next)).text()}`;
    },
  };
  const answers = [
    { request: 'GET ${upstream.url}/items?key=stand-in-key', headers: { link: `<${API}/v1/items?page=2>` } },
    answer('/v1/items?page=2', { text: 'repository' }),
  ];
  const project = apiProject(
    {
      page: {
        tool: 'page',
        answers,
        expect: { contains: `stand-in-key true ${API}/v1/items?page=2 repository` },
      },
    },
    { base: `${API}/v1`, secrets: { API_KEY: 'stand-in-key' } },
    { tools, waive: { get: 'unused' }, server: { env: { BASE: '${upstream.url}', KEY: '${env.API_KEY}' } } },
  );
  await project.bless();
  expect((await project.check([], { env: { API_KEY: 'repository' } })).problems).toEqual([]);
});

test("allowed hosts, and a launcher's own requests to its registry, pass through the user's proxy", async () => {
  const api = await mockApi((_, response) => response.end('live'), '*.example.test');
  const project = apiProject(
    {
      allowed: get(`${API}/a`, '200 live'),
      registry: { tool: 'registry', expect: { contains: 'launcher live, server refused' } },
    },
    { allow: 'api.*', refuse: '*' },
    {
      tools: { get: GET, registry: () => `launcher ${process.env.DOWNLOADED}, server ${globalThis.fetched}` },
      server: { command: ['node', 'npx.mjs', TOY_SERVER, 'npx'] },
      files: {
        'npx.mjs': `
          import { spawn } from 'node:child_process';
          process.env.DOWNLOADED = await (await fetch(process.env.NPM_CONFIG_REGISTRY + 'package')).text();
          spawn(process.execPath, process.argv.slice(2, -1), { stdio: 'inherit' });`,
      },
    },
  );
  project.atStart(
    "globalThis.fetched = await fetch(process.env.NPM_CONFIG_REGISTRY + 'latest').then(() => 'reached', () => 'refused');",
  );
  await project.bless([], { env: { ...api.env, NPM_CONFIG_REGISTRY: 'https://packages.example.test/' } });
  expect(new Set(api.requests.map(({ url }) => url))).toEqual(new Set(['/package', '/a']));
});

test("uv's connections pass through only during start-up, and the server's own never do", async () => {
  const api = await mockApi((_, response) => response.end('live'));
  const project = apiProject(
    { late: { tool: 'late', expect: { contains: '200 403 403' } } },
    { refuse: '*' },
    {
      tools: { late: async () => `${globalThis.early} ${await globalThis.tunnel('uv/1.0')}` },
      waive: { get: 'unused' },
    },
  );
  project.atStart(`
    const { request } = await import('node:http');
    globalThis.tunnel = (agent) => new Promise((done) =>
      request(process.env.HTTPS_PROXY, { method: 'CONNECT', path: 'index.example.test:443', headers: { 'user-agent': agent } })
        .on('connect', ({ statusCode }, socket) => done(socket.destroy() && statusCode)).end());
    globalThis.early = await tunnel('uv/1.0') + ' ' + await tunnel('python-httpx/1.0');`);
  project.edit('lumen-bench.yml', 'toy.js\n', 'toy.js\n    - .\n    - uvx\n');
  await project.bless([], { env: api.env });
  expect(new Set(api.tunnels.map(({ url }) => url))).toEqual(new Set(['index.example.test:443']));
});

test('an allowed host that cannot be reached, or an ftp: URL, is a problem even if the server hides it', async () => {
  const api = await mockApi(() => {});
  api.stop();
  const viaProxy = async ({ path }) => {
    const { get } = await new Function('return import("node:http")')();
    return new Promise((done) => get(process.env.HTTP_PROXY, { path }, () => done('nothing')));
  };
  const project = apiProject(
    {
      tunnel: get(`${API}/a`),
      plain: { tool: 'viaProxy', args: { path: 'http://api.example.test/a' } },
      ftp: { tool: 'viaProxy', args: { path: 'ftp://files.example.test/a' } },
    },
    { allow: 'api.*' },
    { tools: { viaProxy } },
  );
  const proxy = api.env.HTTPS_PROXY;
  const report = await project.report(['bless'], {
    env: { ...api.env, HTTP_PROXY: proxy, http_proxy: proxy },
  });
  for (const [id, message] of Object.entries({
    tunnel: /^server-fault: api\.example\.test:443 is in `upstream\.allow`, but could not be reached/,
    plain: /^server-fault: api\.example\.test:80 is in `upstream\.allow`/,
    ftp: /^unrecorded-request: .*files\.example\.test:21 and did not speak HTTP/,
  }))
    expect(messagesOf(report, id)).toEqual([expect.stringMatching(message)]);
});
