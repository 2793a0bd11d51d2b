import { describe, expect, test } from 'vitest';
import { tokens, words } from '../../support/oracle.js';
import { TOY_SERVER, toyProject } from '../../support/project.js';

const text = (value) => ({ type: 'text', text: value });

describe('steps', () => {
  const tools = {
    add: () => {
      globalThis.id = 1000 + Math.floor(Math.random() * 9000);
      globalThis.polls = 0;
      return {
        content: [{ type: 'text', text: `made id=${globalThis.id}` }],
        structuredContent: { id: globalThis.id },
      };
    },
    status: () =>
      ++globalThis.polls < 3 ? { content: [{ type: 'text', text: 'busy' }], isError: true } : 'ready',
    get: ({ id, label }) => (id === globalThis.id && label === `#${id}` ? 'one two three' : 'wrong id'),
  };
  const waive = { add: 'prepares', status: 'prepares' };
  const add = {
    tool: 'add',
    measure: false,
    save: { id: '/structuredContent/id', text: { pattern: 'id=(\\d+)' } },
  };
  const get = {
    tool: 'get',
    args: { id: '${saved.id}', label: '#${saved.text}' },
    expect: { contains: ['three'] },
  };

  test('save hands values on with their type, until waits, and the measured steps add up', async () => {
    const steps = [add, { tool: 'status', measure: false, until: { contains: ['ready'] } }, get, get];
    const report = await toyProject(tools, { waive, scenarios: { flow: { steps } } }).bless();
    expect(report.row('flow')).toMatchObject({ returned: 6, text: 6, structured: 0 });
  });

  test('a save that finds nothing gives no figures', async () => {
    const steps = [{ ...add, save: { ...add.save, id: '/nowhere' } }, get];
    const report = await toyProject(tools, { waive, scenarios: { flow: { steps } } }).report(['bless']);
    expect(report.problems).toMatchObject([
      { code: 'expectation', message: expect.stringMatching(/step 1 \(add\).*"id" at \/nowhere/) },
    ]);
    expect(report.row('flow')).toMatchObject({ status: 'error', returned: null });
  });

  test('an until that never holds times out', async () => {
    const steps = [add, { tool: 'status', measure: false, until: { contains: ['done'] } }, get];
    const report = await toyProject(tools, {
      waive,
      server: { timeout: 2 },
      scenarios: { flow: { steps } },
    }).report(['bless']);
    expect(report.status).toBe(2);
    expect(report.problems[0].message).toMatch(/`until` did not hold within 2 s.*"done"/);
  });
});

test('each kind of expectation holds, or fails with what was wanted', async () => {
  const say = {
    content: [text('# big\nfn a(\nfn b(')],
    structuredContent: { items: [{ 'a/b': 1 }], note: 'a "quoted" word' },
  };
  const holding = {
    contains: ['fn a(', 'a "quoted" word'],
    excludes: ['step'],
    matches: '^fn b',
    count: { 'fn ': 2 },
    json: { '/isError': false, '/structuredContent/items/0/a~1b': 1 },
    error: false,
  };
  const failing = {
    contains: [{ contains: ['fn c'] }, 'to contain "fn c"'],
    excludes: [{ excludes: ['quoted'] }, 'not to contain "quoted"'],
    matches: [{ matches: '^big' }, 'to match /^big/'],
    count: [{ count: { 'fn ': 3 } }, '"fn " 3 times, found it 2 times'],
    json: [
      { json: { '/structuredContent/items': [] } },
      'expected [] at /structuredContent/items, found [{"a/b":1}]',
    ],
    error: [{ error: true }, 'to fail, but it succeeded'],
  };
  const scenarios = Object.entries(failing).map(([id, [wanted]]) => [id, { tool: 'say', expect: wanted }]);
  const project = toyProject(
    { say },
    { scenarios: { holding: { tool: 'say', expect: holding }, ...Object.fromEntries(scenarios) } },
  );
  expect((await project.report(['bless'])).problems).toMatchObject(
    Object.entries(failing).map(([id, [, words]]) => ({
      code: 'expectation',
      id,
      message: expect.stringContaining(words),
    })),
  );
});

test('a result that breaks its outputSchema is an unmet expectation', async () => {
  const outputSchema = { type: 'object', properties: { n: { type: 'number' } }, required: ['n'] };
  const project = toyProject({
    sound: { outputSchema, call: { content: [], structuredContent: { n: 1 } } },
    wrong: { outputSchema, call: { content: [], structuredContent: { n: 'one' } } },
    absent: { outputSchema, call: 'one' },
  });
  expect((await project.report(['bless'])).problems).toMatchObject([
    { code: 'expectation', id: 'wrong', message: expect.stringContaining('outputSchema at #/n') },
    { code: 'expectation', id: 'absent', message: expect.stringContaining('no structuredContent') },
  ]);
});

describe('what is counted', () => {
  const png = (width, height) => {
    const header = Buffer.from('89504e470d0a1a0a0000000d4948445200000000000000000806000000', 'hex');
    header.writeUInt32BE(width, 16);
    header.writeUInt32BE(height, 20);
    return {
      type: 'image',
      mimeType: 'image/png',
      data: Buffer.concat([header, Buffer.alloc(3000, 7)]).toString('base64'),
    };
  };
  const blob = Buffer.alloc(100, 1).toString('base64');

  test('every kind of block', async () => {
    const unknown = { type: 'hologram', shape: 'cube' };
    const results = {
      joined: {
        content: [
          text('one'),
          { type: 'resource', resource: { uri: 'a://b', text: 'two' } },
          { type: 'resource_link', uri: 'a://c', name: 'three' },
        ],
      },
      unknown: { content: [unknown] },
      special: { content: [text('<|endoftext|>')] },
      larger: { content: [text('hi')], structuredContent: { list: words(20) } },
      scalar: { content: [], structuredContent: 0 },
      image: { content: [text('hi'), png(100, 50)] },
      huge: { content: [png(8000, 8000)] },
      blobs: {
        content: [
          { type: 'audio', mimeType: 'audio/wav', data: blob },
          { type: 'resource', resource: { uri: 'a://d', blob } },
        ],
      },
    };
    const report = await toyProject(results).bless();
    expect(report.row('joined').text).toBe(tokens('one\ntwo\na://c three'));
    expect(report.row('unknown').text).toBe(tokens(JSON.stringify(unknown)));
    expect(report.row('special').text).toBe(7);
    expect(report.row('larger')).toMatchObject({
      text: 1,
      returned: tokens(JSON.stringify({ list: words(20) })),
    });
    expect(report.row('scalar')).toMatchObject({ structured: 1, full: null, saved: null });
    expect(report.row('image')).toMatchObject({ text: 1, media: 4 * 2, blobBytes: 0, returned: 9 });
    expect(report.row('huge').media).toBe(69 * 69);
    expect(report.row('blobs')).toMatchObject({ returned: 0, blobBytes: 200 });
  });

  test('a larger image or blob fails, and an image is labelled as an estimate', async () => {
    const audio = (data) => ({ content: [{ type: 'audio', mimeType: 'audio/wav', data }] });
    const project = toyProject({ image: { content: [png(28, 28)] }, audio: audio('AAAA') });
    await project.bless();
    project.serve({ image: { content: [png(29, 28)] }, audio: audio('AAAAAA==') });
    const { stdout } = await project.run(['check']);
    expect(stdout).toContain('image: returned 1 -> 2 (+1) in media (estimated)');
    expect(stdout).toContain('audio: blobBytes 3 -> 4 (+1)');
  });

  test("a JSON-RPC error's message, where the error is expected", async () => {
    const scenarios = { fail: { tool: 'fail', expect: { error: true, json: { '/error/code': -32602 } } } };
    const project = toyProject({ fail: () => Promise.reject(new Error('no such thing')) }, { scenarios });
    expect((await project.bless()).row('fail')).toMatchObject({ text: 3, error: true });
  });
});

test('what a number cannot hold stays text, an empty key is no key, and quotes keep a shell sign', async () => {
  const project = toyProject({ echo: (args) => ({ structuredContent: { ...args, note: 'a\nÉb' } }) });
  const lines = [
    `server: { command: 'node "${TOY_SERVER}" . "a && b"' }`,
    'scrub:',
    'scenarios:',
    '  echo:',
    '    tool: echo',
    '    limits:',
    '    args: { id: 1234567890123456789, zip: 01234, n: 0, x: 1.5 }',
    "    expect: { matches: '^\\p{L}b$' }",
    '    pin: /structuredContent',
  ];
  project.write('lumen-bench.yml', lines.join('\n'));
  expect((await project.bless()).row('echo').pins['/structuredContent']).toMatchObject({
    id: '1234567890123456789',
    zip: '01234',
    n: 0,
    x: 1.5,
  });
});
