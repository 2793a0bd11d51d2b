import { brotliCompressSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { projectFrom } from '../../../src/config/project.js';
import { parseSource } from '../../../src/config/source.js';
import { hashAnswers } from '../../../src/engine/upstream/answers/answer-set.js';
import { parseHar } from '../../../src/engine/upstream/answers/har.js';
import { describeMiss } from '../../../src/engine/upstream/answers/miss.js';
import { recordedAnswers, toFileName } from '../../../src/engine/upstream/answers/recording-file.js';
import { buildKey } from '../../../src/engine/upstream/answers/request-key.js';
import { writtenAnswers } from '../../../src/engine/upstream/answers/written.js';
import { isListed, isLoopback } from '../../../src/engine/upstream/hosts.js';
import { Secrets } from '../../../src/support/secrets.js';
import { Folder } from '../../support/project.js';
import { API, har } from './support.js';

const NOTHING = { path: [], query: [], body: [], headers: [] };
const FORM = 'application/x-www-form-urlencoded';

function request(line, body = '', contentType = '') {
  const [method, url] = line.split(' ');
  return { method, url: new URL(url, API), contentType, body: Buffer.from(body) };
}

function projectOf(config, folder = '.') {
  const source = parseSource(
    'lumen-bench.yml',
    JSON.stringify({ server: { command: 'x' }, ...config }, null, 1),
  );
  return projectFrom(source, folder, { cwd: folder, env: {}, secrets: new Secrets() });
}

function written(answers, upstream = {}, folder = '.') {
  const project = projectOf({ upstream: { ...upstream, answers } }, folder);
  return writtenAnswers(project, project.config.upstream.answers, ['upstream', 'answers']);
}

const recorded = (...entries) => recordedAnswers(parseHar(har(...entries), 'a.har'), NOTHING);

describe('a written request', () => {
  test.for([
    [`GET ${API}/a`, 'GET /a?any=1', true],
    [`get ${API}/a`, 'POST /a', false],
    [`* ${API}/a`, 'POST /a', true],
    [`GET ${API}/a`, 'GET /a/b', false],
    [`GET ${API}`, 'GET /', true],
    [`GET ${API}/v*/a`, 'GET /v2/a', true],
    [`GET ${API}/*`, 'GET /a/b/c', true],
    [`GET ${API}/a*a`, 'GET /a', false],
    [`GET ${API}/a.b`, 'GET /aXb', false],
    ['GET https://*.example.test/a', 'GET /a', true],
    ['GET https://API.example.test:443/a', 'GET /a', true],
    ['GET http://api.example.test/a', 'GET /a', false],
    [`GET ${API}/café a`, 'GET /caf%c3%a9%20a', true],
    [`GET ${API}/a?x=1&y=a b`, 'GET /a?y=a+b&x=1', true],
    [`GET ${API}/a?x=1`, 'GET /a?x=2', false],
    [`GET ${API}/a?x=1`, 'GET /a?x=1&y=2', false],
    [`GET ${API}/a?x=1&*`, 'GET /a?x=1&y=2', true],
    [`GET ${API}/a?x=*`, 'GET /a?x=2', true],
    [`GET ${API}/a?x=*`, 'GET /a', false],
    [`GET ${API}/a?`, 'GET /a?constructor=1', false],
    ['GET ${upstream.url}/a?key=${env.KEY}', 'GET /v1/a?key=stand+in', true],
  ])('%s against %s', ([pattern, line, matches]) => {
    const set = written([{ request: pattern }], { base: `${API}/v1/`, secrets: { KEY: 'stand in' } });
    expect(Boolean(set.find(buildKey(request(line), NOTHING)))).toBe(matches);
  });

  test('that spells out more wins, wherever it stands', () => {
    const set = written(
      [`${API}/*`, `${API}/a`, `${API}/a?page=2`].map((url, index) => ({
        request: `GET ${url}`,
        json: index,
      })),
    );
    const bodyFor = (url) => String(set.find(buildKey(request(`GET ${url}`), NOTHING))[0].answer.body);
    expect(['/b', '/a?page=1', '/a?page=2'].map(bodyFor)).toEqual(['0', '1', '2']);
  });
});

describe('two requests', () => {
  const multipart = (boundary, value) => [
    'POST /',
    `--${boundary}\r\n\r\n${value}\r\n--${boundary}--`,
    `multipart/form-data; boundary=${boundary}`,
  ];
  const ignore = {
    ...NOTHING,
    path: ['/days/*'],
    query: ['since', 'x-*'],
    body: ['/client/version', '/items/*/id', '/nonce'],
  };
  test.for([
    [
      'with keys in another order',
      ['POST /', '{"a":1,"b":{"c":2,"d":3}}'],
      ['POST /', '{ "b": {"d":3,"c":2}, "a": 1 }'],
      true,
    ],
    ['with items in another order', ['POST /', '[1,2]'], ['POST /', '[2,1]'], false],
    ['with another type of value', ['POST /', '{"a":1}'], ['POST /', '{"a":"1"}'], false],
    [
      'that differ in an ignored field',
      ['POST /', '{"client":{"version":1}}'],
      ['POST /', '{"client":{}}'],
      true,
    ],
    [
      'that differ beside an ignored field',
      ['POST /', '{"client":{"name":1}}'],
      ['POST /', '{"client":{}}'],
      false,
    ],
    [
      'that differ under a wildcard',
      ['POST /', '{"items":[{"id":1}]}'],
      ['POST /', '{"items":[{"id":2}]}'],
      true,
    ],
    ['that differ in ignored parameters', ['GET /?a=1&since=1&x-sign=1'], ['GET /?since=2&a=1'], true],
    ['with a repeated parameter in another order', ['GET /?a=1&a=2'], ['GET /?a=2&a=1'], false],
    [
      'with forms in another order',
      ['POST /', 'a=1&b=2&nonce=1', FORM],
      ['POST /', 'b=2&a=1&nonce=2', FORM],
      true,
    ],
    ['with other boundaries', multipart('x1', 'a'), multipart('y22', 'a'), true],
    ['with other parts', multipart('x1', 'a'), multipart('x1', 'b'), false],
    ['that differ in an ignored segment', ['GET /days/2026-01-01/sum'], ['GET /days/2027-01-01/sum'], true],
    [
      'that differ after an ignored segment',
      ['GET /days/2026-01-01/sum'],
      ['GET /days/2026-01-01/max'],
      false,
    ],
    ...[
      ['ids above 2^53', '{"id":1234567890123456001}', '{"id":1234567890123456002}', false],
      ['long fractions', '[0.12345678901234567891]', '[0.12345678901234567892]', false],
      ['a large number and its text', '[1234567890123456001]', '["1234567890123456001"]', false],
      ['one number in two spellings', '[1.0]', '[1]', true],
      [
        'GraphQL layouts',
        '{"query":"query L{a(x:1,y:2){id}}"}',
        '{"query":"# all\\nquery L {\\n a(x: 1 y: 2) { id }\\n}"}',
        true,
      ],
      ['GraphQL layouts in a batch', '[{"query":"{a}"}]', '[{"query":"{ a }"}]', true],
      ['GraphQL layouts in a bare body', '{a{b}}', '{ a { b } }', true],
      ['GraphQL strings', '{a(x:"b c")}', '{a(x:"b  c")}', false],
      ['GraphQL fields', '{a{b c}}', '{a{bc}}', false],
      ['searches', '{"query":"query a, b"}', '{"query":"query a b"}', false],
      [
        'JSON-RPC ids',
        '{"jsonrpc":"2.0","id":1,"method":"a"}',
        '{"jsonrpc":"2.0","id":"x","method":"a"}',
        true,
      ],
      ['other ids', '{"id":1,"method":"a"}', '{"id":2,"method":"a"}', false],
    ].map(([name, a, b, areSame]) => [`with ${name}`, ['POST /', a], ['POST /', b], areSame]),
    ['with GraphQL layouts in the URL', ['GET /?query={a}'], ['GET /?query={+a+}'], true],
    ['with other bytes', ['PUT /', [0, 255]], ['PUT /', [0, 254]], false],
  ])('%s', ([, first, second, areSame]) => {
    const [a, b] = [first, second].map((parts) => JSON.stringify(buildKey(request(...parts), ignore)));
    expect(a === b).toBe(areSame);
  });
});

describe('the hash', () => {
  const entries = [
    [`GET ${API}/v1/a`, 'one'],
    [`GET ${API}/v1/a`, 'two'],
    [`GET ${API}/v1/b`, 'three'],
  ];
  const [one, two, three] = entries;
  const hash = (...list) => hashAnswers([recorded(...list)]);

  test('is frozen, and absent without answers', () => {
    expect(hash(...entries)).toMatchInlineSnapshot(`"7f87098a28c18b24"`);
    expect(hash()).toBeUndefined();
  });

  test.for([
    ['other URLs', entries.map(([line, text]) => [line.replace('v1', 'v2'), text]), true],
    ['another order of requests', [three, one, two], true],
    ['another order of one request’s answers', [two, one, three], false],
    ['another body', [one, two, [three[0], 'four']], false],
    ['another status', [one, two, [...three, { status: 201 }]], false],
    ['another header', [one, two, [...three, { headers: [{ name: 'link', value: 'x' }] }]], false],
    ['an answer fewer', [one, two], false],
  ])('with %s', ([, changed, isSame]) => expect(hash(...changed) === hash(...entries)).toBe(isSame));

  test('groups the requests of an older recording as its release did', () => {
    const post = (text, body) => [`POST ${API}/a`, text, {}, { text: body }];
    const [a, b] = ['[1234567890123456001]', '[1234567890123456002]'];
    expect(hash(post('x', a), post('y', b))).toBe(hash(post('x', a), post('y', a)));
    expect(hash(post('x', '{a}'), post('y', '{ a }'))).toBe(hash(post('x', 'a'), post('y', 'b')));
  });

  test('of a file does not depend on how it was saved', () => {
    const { root } = new Folder({ 'a.json': '[\n1]\n', 'b.json': '\ufeff[\r\n1]\r\n' });
    const [a, b] = ['a.json', 'b.json'].map((file) =>
      hashAnswers([written([{ request: `GET ${API}`, file }], {}, root)]),
    );
    expect(a).toBe(b);
  });
});

describe('a miss', () => {
  const set = recorded(
    [`GET ${API}/items?since=1&q=a`, ''],
    [`GET ${API}/days/2026-01-01/sum`, ''],
    [
      `POST ${API}/search`,
      '',
      {},
      { mimeType: 'application/json', text: '{"q":"a","client":{"version":1}}' },
    ],
  );
  test.for([
    [
      ['GET /items?q=a&since=2'],
      [
        '(a.har, entry 1): the query parameter "since" is "1" there and "2" here',
        '`ignore: { query: [since] }`',
      ],
    ],
    [['GET /items?q=a&since=1&f[a]=2'], ['"f[a]" is absent there', '`ignore: { query: ["f[a]"] }`']],
    [
      ['POST /search', '{"q":"a","client":{"version":2}}'],
      [
        'entry 3): /client/version in the body is 1 there and 2 here',
        '`ignore: { body: [/client/version] }`',
      ],
    ],
    [['GET /item?q=a&since=1'], ['entry 1): its host or path differs. To answer it, do this.']],
    [['GET /days/2027-01-01/sum'], ['`ignore: { path: ["/days/*"] }`']],
    [['GET https://telemetry.example.test/'], ['`refuse: ["telemetry.example.test"]`']],
  ])('of %j', ([parts, sentences]) => {
    const missed = request(...parts);
    const message = describeMiss(missed, buildKey(missed, NOTHING), [set], 'do this');
    for (const sentence of sentences) expect(message).toContain(sentence);
  });
});

describe('a HAR file', () => {
  const good = [`GET ${API}/a`, 'a'];
  test.for(
    [
      ['', /^a\.har:1: this is not valid JSON/],
      ['[]', /^a\.har is no HAR file/],
      [har(good, good).slice(0, -40), /^a\.har:\d+, entry 2: this is not valid JSON/],
      [
        har(good, [good[0], 'b']).replace(/.*"b"/, '<<<<<<< HEAD\n$&'),
        /^a\.har:\d+, entry 2: there is a merge conflict/,
      ],
      [har(good, [...good, { status: '200' }]), /^a\.har, entry 2: response\.status is missing or not valid/],
      [har(['GET /a', '']), /entry 1: request\.url is no absolute URL/],
      [
        har([...good, { content: { text: '*', encoding: 'base64' } }]),
        /entry 1: the body is not valid base64/,
      ],
      [har([...good, { headers: [{ name: 'a b', value: '' }] }]), /entry 1: "a b" is no valid name/],
      [har([good[0], 'x'.repeat(17 * 2 ** 20)]), /entry 1: the body is 17 MiB, above the limit of 16 MiB/],
    ].map((row) => row.reverse()),
  )('is refused with %s', ([message, text]) => expect(() => parseHar(text, 'a.har')).toThrow(message));

  test.for([
    [{ size: -1, _file: 'body.txt' }, undefined],
    [{ size: 4, text: 'é' }, undefined],
    [{ size: 0 }, undefined],
    [{ text: '' }, undefined],
    [{ size: -1, _file: 'gone.txt' }, 'which is missing'],
    [{ size: -1, _file: '../outside.txt' }, 'is outside'],
    [{ size: -1 }, 'without its body'],
    [{ size: 9, text: '' }, 'without its body'],
    [{ size: 0, text: '', comment: 'Response bodies are not included.' }, 'without its body'],
    [{ size: 2000, text: 'cut' }, 'has 3 of its 2,000 bytes'],
  ])('with the content %j has the fault %s', ([content, fault]) => {
    const folder = new Folder({ 'har/body.txt': 'beside\r\n', 'outside.txt': 'private' });
    const [{ answer, bodyFault }] = parseHar(har([good[0], '', { content }]), 'a.har', folder.path('har'));
    expect(bodyFault).toEqual(fault && expect.stringContaining(fault));
    if (!fault) expect(String(answer.body)).toBe(content.text ?? (content._file ? 'beside\n' : ''));
  });

  test('that an older release rounded still has its answer', () => {
    const exchanges = parseHar(
      har([`POST ${API}/a`, 'a', {}, { text: '{"id":1234567890123456000}' }]),
      'a.har',
    );
    const finds = (ignore) =>
      recordedAnswers(exchanges, ignore).find(
        buildKey(request('POST /a', '{"id":1234567890123456001}'), ignore),
      );
    expect([finds({ ...NOTHING, body: ['/at'] }), finds(NOTHING)].map(Boolean)).toEqual([true, false]);
  });

  test('from a proxy may hold a body that is still compressed', () => {
    const bodyOf = (bytes) => {
      const content = { text: bytes.toString('base64'), encoding: 'base64' };
      const headers = [{ name: 'content-encoding', value: 'br' }];
      return parseHar(har([good[0], '', { content, headers }]), 'a.har')[0].answer.body;
    };
    const image = Buffer.from([0x89, 0x50, 0, 255]);
    expect([bodyOf(brotliCompressSync(image)), bodyOf(image)]).toEqual([image, image]);
  });

  test("from a browser gives what the server's client would have seen", () => {
    const headers = Object.entries({
      ':status': '200',
      'Content-Encoding': 'br',
      'Content-Length': '3',
      'Content-Type': 'text/html; charset=iso-8859-1',
      'X-Two': 'a\nb',
    }).map(([name, value]) => ({ name, value }));
    const exchanges = parseHar(
      har(
        ['GET data:image/png;base64,AA==', ''],
        [`GET ${API}/blocked`, '', { status: 0 }],
        [
          `POST ${API}/page`,
          'é',
          { status: 304, headers },
          { mimeType: FORM, params: [{ name: 'a', value: 'b c' }] },
        ],
        [`GET ${API}/moved`, undefined, { status: 302, redirectURL: '/page', content: { size: 9 } }],
        [`GET ${API}/large`, undefined, { content: { size: 9 } }],
      ),
      'a.har',
    );
    expect(exchanges).toMatchObject([
      {
        place: 'a.har, entry 3',
        request: { body: Buffer.from('a=b+c') },
        answer: {
          status: 200,
          headers: [
            ['content-type', 'text/html; charset=utf-8'],
            ['x-two', 'a'],
            ['x-two', 'b'],
          ],
          body: Buffer.from('é'),
        },
      },
      { answer: { headers: [['location', '/page']] }, bodyFault: undefined },
      { bodyFault: expect.stringContaining('without its body') },
    ]);
  });

  test.for([
    ['search', 'search'],
    ['issues/list_all-v1.2', 'issues/list_all-v1.2'],
    ['../up', '%2E%2E/up'],
    ['/root', '%2Froot'],
    ['_start-up', '%5Fstart-up'],
    ['a: b*\\é', 'a%3A%20b%2A%5C%C3%A9'],
    ['nul', '%6Eul'],
    ['a.har/b', 'a%2Ehar/b'],
  ])('of the scenario %s is named %s', ([id, name]) => expect(toFileName(id)).toBe(name));

  test('of a long id has a short name of its own', () => {
    const [a, b] = ['a', 'b'].map((end) => toFileName('é'.repeat(200) + end));
    expect([a.length, a === b]).toEqual([120, false]);
  });
});

describe('the config is refused', () => {
  const answer = (fields) => ({ upstream: { answers: [{ request: `GET ${API}`, ...fields }] } });
  test.for([
    [{ scenarios: { a: { tool: 'a', answers: [] } } }, 'scenarios.a.answers: needs an `upstream` section'],
    [{ upstream: {}, server: { url: 'http://localhost:1' } }, 'only for a server that lumen-bench starts'],
    [{ upstream: { secrets: { KEY: '${env.KEY}' } } }, 'write a made-up value'],
    [{ upstream: { secrets: { 'A-B': 'x' } } }, 'the name of an environment variable'],
    [{ upstream: { base: 'api.example.test' } }, 'upstream.base: expected a URL'],
    [{ upstream: { allow: API } }, 'is no host'],
    [{ upstream: { recordings: './bench-fixtures/har' } }, 'inside the fixture folder'],
    [answer({ request: API }), 'expected a method and a URL'],
    [answer({ request: 'GET ${upstream.url}/a' }), 'needs `upstream.base`'],
    [answer({ json: null, text: '' }), 'has both `json` and `text`'],
    [answer({ headers: { link: 'a\nb' } }), 'no valid HTTP header'],
  ])('for %j', ([config, message]) => expect(() => projectOf(config)).toThrow(message));

  test('for a missing or an oversized file', () => {
    const { root } = new Folder({ big: Buffer.alloc(17 * 2 ** 20) });
    const read = (file) => () => written([{ request: `GET ${API}`, file }], {}, root);
    expect(read('gone')).toThrow(/answers\[0\]\.file: cannot read gone: there is no such file/);
    expect(read('big')).toThrow('17 MiB, above the limit of 16 MiB');
  });
});

test.for([
  ['localhost', true],
  ['db.localhost', true],
  ['127.1.2.3', true],
  ['[::1]', true],
  ['[::ffff:127.0.0.1]', true],
  ['localhost.example.test', false],
  ['127.0.0.1.example.test', false],
])('%s is loopback: %s', ([host, expected]) => {
  expect(isLoopback({ hostname: new URL(`http://${host}`).hostname })).toBe(expected);
});

test.for([
  ['telemetry.*', true],
  ['*.Example.test', true],
  ['telemetry.example.test:8443', true],
  ['*:443', false],
  ['example.test', false],
])('the list [%s] holds telemetry.example.test:8443: %s', ([pattern, expected]) => {
  expect(isListed([pattern], { hostname: 'telemetry.example.test', port: 8443 })).toBe(expected);
});
