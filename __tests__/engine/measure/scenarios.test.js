import { describe, expect, test } from 'vitest';
import { png } from '../../support/images.js';
import { tokens } from '../../support/oracle.js';
import { TOY_SERVER, toyProject } from '../../support/project.js';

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

  test("an earlier step's expected failure is still the row's error state", async () => {
    const steps = [add, { tool: 'status', expect: { error: true } }, get];
    const report = await toyProject(tools, { waive, scenarios: { flow: { steps } } }).bless();
    expect(report.row('flow')).toMatchObject({ error: true, returned: 4 });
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
  test('a plain read counts with LF, as the reply does', async () => {
    const project = toyProject(
      { read: (args) => fs.readFileSync(args.path, 'utf8') },
      {
        fixtures: { 'a.txt': { text: 'one…\r\ntwo});\r\n\r\n\r\n' } },
        scenarios: { read: { tool: 'read', fixture: 'a.txt', args: { path: '${fixture}' } } },
      },
    );
    const full = tokens('one…\ntwo});\n\n\n');
    expect((await project.bless()).row('read')).toMatchObject({ full, returned: full, saved: 0 });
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

test('a block of an unknown type gets a warning', async () => {
  const { warnings } = await toyProject({ say: { content: [{ type: 'hologram' }] } }).bless();
  expect(warnings).toContainEqual(expect.objectContaining({ code: 'unknown-block', id: 'say' }));
});
