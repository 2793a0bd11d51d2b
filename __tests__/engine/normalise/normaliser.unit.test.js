import { describe, expect, test } from 'vitest';
import { Machine } from '../../../src/engine/normalise/machine.js';
import { Normaliser } from '../../../src/engine/normalise/normaliser.js';
import { separatorFixer } from '../../../src/engine/normalise/separators.js';
import { machineTraceIn } from '../../../src/engine/normalise/traces.js';
import { Secrets } from '../../../src/support/secrets.js';

const raw = String.raw;
const PROJECT = '/srv/ci/my tool';
const NO_INPUTS = { paths: [], texts: [] };
const textResult = (...texts) => ({ content: texts.map((text) => ({ type: 'text', text })) });

function machineAt({ project = PROJECT, home = '/home/runner', ports }) {
  const roots = [
    { path: project, alias: '/project' },
    { path: home, alias: '/home' },
  ];
  return new Machine({ roots, ports, fixtureDir: 'bench-fixtures' });
}

function normaliser({ secret, scrub = [], inputs, seconds = 60, ...machine } = {}) {
  const secrets = new Secrets();
  if (secret) secrets.add('KEY', secret);
  return new Normaliser({
    machine: machineAt(machine),
    secrets,
    inputs: { ...NO_INPUTS, ...inputs },
    scrub,
    limit: { rule: 'the scrub rules of "s"', seconds },
  });
}

// The roots here are POSIX paths.
describe.skipIf(process.platform === 'win32')('paths', () => {
  test.each([
    ['at /srv/ci/my tool/a.js:3.', 'at /project/a.js:3.'],
    ['file:///srv/ci/my%20tool/a.js', 'file:///project/a.js'],
    [raw`"\n\/srv\/ci\/my tool\/a"`, raw`"\n/project/a"`],
    [raw`\\srv\\ci\\my tool\\src\\a.js`, '/project/src/a.js'],
    ['\x1b[31m/home/runner/.cache', '\x1b[31m/home/.cache'],
    ['/home/runners /home/runner.bak /home/runner.', '/home/runners /home/runner.bak /home.'],
    ['/mnt/home/runner https://x.example/home/runner', '/mnt/home/runner https://x.example/home/runner'],
    ['a\r\nb', 'a\nb'],
  ])('%j becomes %j', (text, expected) => {
    expect(normaliser().text(text)).toBe(expected);
  });

  const EMBEDDED = [
    raw`\u0027@/a\u0027`,
    raw`\x27@`,
    raw`\033[1m\0@`,
    '--- a@/a.txt\n+++ b@/a.txt',
    'diff --git a@/a b@/a',
    'diff --git a@/my file b@/my file',
    'Binary files a@/a and b@/a differ',
    raw`x\n-@/a`,
    '-@\n+@',
    'cc -I@/include',
    'sqlite:///@/app.db',
    'sqlite://@/app.db?mode=ro',
    'vscode://file@/a.js:3',
    'http://localhost:5173/@fs@/a.js',
    '%27@%27',
  ];
  describe.each([PROJECT, '/work/tool', '/app'])('with the project at %s', (project) => {
    const at = (text, path) => text.replace(/@(?!fs)/g, path);

    test.each(EMBEDDED)('it is found in %j', (text) => {
      expect(normaliser({ project }).text(at(text, project))).toBe(at(text, '/project'));
    });

    test.each([
      ['percent-encoded', (path) => `?file=${encodeURIComponent(`${path}/a b/c.js`)}&x=1`],
      ['percent-encoded at the end of a value', (path) => encodeURIComponent(`"${path}"`)],
      ['in a percent-encoded URL', (path) => encodeURIComponent(`file://${encodeURI(path)}/a`)],
      ['percent-encoded twice', (path) => encodeURIComponent(encodeURIComponent(`${path}/a`))],
      ['in a script', (path) => `"${path}/a"`.replaceAll('/', raw`\u002F`)],
      ['in HTML', (path) => `<a>${`${path}/a`.replaceAll('/', '&#x2F;')}<`],
    ])('it is found %s', (_, spell) => {
      expect(normaliser({ project }).text(spell(project))).toBe(spell('/project'));
    });
  });

  test.each([
    ['/home/zoë/tool', raw`--- "a/home/zo\303\253/tool/a\303\253"`, raw`--- "a/project/a\303\253"`],
    [PROJECT, raw`cat /srv/ci/my\ tool/a\nnext`, raw`cat /project/a\nnext`],
  ])('%s is found as git or a shell escapes it', (project, text, expected) => {
    expect(normaliser({ project }).text(text)).toBe(expected);
  });

  test.each([
    [PROJECT, '/mnt/copy/srv/ci/my tool/a', '/mnt/copy/project/a'],
    [PROJECT, 'x srv/ci/my tool/a', 'x project/a'],
    [PROJECT, 'xsrv/ci/my tool /srv/ci/my tools', 'xsrv/ci/my tool /srv/ci/my tools'],
    [
      '/app',
      'src/app/page.tsx a/app my-a/app https://x.example/app',
      'src/app/page.tsx a/app my-a/app https://x.example/app',
    ],
    ['/src/app', './src/app/page.tsx', './src/app/page.tsx'],
    ['/', '/usr/bin a/b /bench-fixtures/a.txt', '/usr/bin a/b /project/bench-fixtures/a.txt'],
    [raw`C:/ci/tool`, raw`C:\ci\tool\a C%3A%5Cci%5Ctool%5Ca`, '/project/a %2Fproject%2Fa'],
  ])('with the project at %s, %j becomes %j', (project, text, expected) => {
    expect(normaliser({ project }).text(text)).toBe(expected);
  });

  test('a home at / changes nothing', () => {
    expect(normaliser({ home: '/' }).text('/ /usr a/b /srv/ci/my tool')).toBe('/ /usr a/b /project');
  });

  test.each([
    ['../../../run-x1/home/a.yml', '/home/a.yml'],
    [raw`(..\..\var\run-x1\home\a.yml)`, '(/home/a.yml)'],
    ['../../srv/ci/my tool/a', '/project/a'],
    ['../home/a ../ci/my tool', '../home/a ../ci/my tool'],
  ])('the relative path %j becomes %j', (text, expected) => {
    expect(normaliser({ home: '/var/run-x1/home' }).text(text)).toBe(expected);
  });

  test('a path that an input holds is content', () => {
    const inputs = { texts: ['-/home/runner/work/a.js'] };
    expect(normaliser({ inputs }).text('-/home/runner/work/a.js /home/runner/b')).toBe(
      '-/home/runner/work/a.js /home/b',
    );
  });

  test.each([
    ['cache key -srv-ci-my-tool', {}, 'a path of this machine'],
    ['/mnt/home/runner/x', {}, 'a path of this machine'],
    ['# Summary of my tool', {}, "the checkout's folder"],
    [raw`"name:\nwidget"`, { project: '/ci/widget' }, "the checkout's folder"],
    ['widgets and a widget-set', { project: '/ci/widget' }, undefined],
    ['the app in /project/src/app', { project: '/app' }, undefined],
    ['/usr/bin', { project: '/', home: '/' }, undefined],
    ['# Summary of my tool', { inputs: { paths: [], texts: ['my tool'] } }, undefined],
  ])('the warning for %j', (text, { inputs = NO_INPUTS, ...machine }, expected) => {
    expect(machineTraceIn([text], { machine: machineAt(machine), inputs })).toEqual(
      expected && expect.stringContaining(expected),
    );
  });
});

describe('separators', () => {
  test.each([
    [raw`in\notes\a b.txt`, 'in/notes/a b.txt'],
    [raw`"in\\notes\\a b.txt"`, '"in/notes/a b.txt"'],
    [raw`.\in notes\ `, './in notes/ '],
    [raw`in\nnext main\notes in\notes2`, raw`in\nnext main\notes in\notes2`],
  ])('%j becomes %j', (text, expected) => {
    expect(separatorFixer(['in/notes/a b.txt'])(text)).toBe(expected);
  });

  test('a listing of 50,000 folders in escaped JSON is fixed', () => {
    const paths = Array.from({ length: 50_000 }, (_, index) => `in/d${index}/f.txt`);
    const listing = (separator) => JSON.stringify(paths.join('\n').replaceAll('/', separator));
    expect(separatorFixer(paths)(listing('\\')) === listing('/')).toBe(true);
  });
});

test('a port is replaced only where it is a port', () => {
  const text = 'http://127.0.0.1:41234/a pg://db:5432 h%3A41234 :412345';
  const { result } = normaliser({ ports: [5432, 41234] }).result({
    ...textResult(text, 'size 41234', 'Port = 41234'),
    structuredContent: { serverPort: 41234, size: 41234, setting: '41234' },
  });
  expect(result).toEqual({
    ...textResult('http://127.0.0.1:10002/a pg://db:10001 h%3A10002 :412345', 'size 41234', 'Port = 10002'),
    structuredContent: { serverPort: 10002, size: 41234, setting: '10002' },
  });
});

describe('secrets', () => {
  const secret = 'hunter2/"é"\nsecond line';

  test.each([
    ['as it is', secret],
    ['in JSON', JSON.stringify(secret).slice(1, -1)],
    ['in a URL', encodeURIComponent(secret)],
    ['in base64', 'aHVudGVyMi8iw6kiCnNlY29uZCBsaW5l'],
    ['by one of its lines', 'second line'],
  ])('one is masked %s', (_, form) => {
    expect(normaliser({ secret }).result(textResult(`<${form}>`))).toEqual({
      result: textResult('<${env.KEY}>'),
      unscrubbed: textResult(`<${form}>`),
    });
  });

  test('a short value is not masked', () => {
    expect(normaliser({ secret: 'debug' }).text('debug')).toBe('debug');
  });
});

describe('scrub rules', () => {
  // Committed baselines depend on these replacements.
  test.each([
    ['timestamps', '2026-12-25T10:20:30.123+01:00', '2000-01-01T00:00:00.000Z'],
    ['timestamps', '2026-12-25 10:20', '2000-01-01T00:00:00.000Z'],
    ['timestamps', 'Fri, 25 Dec 2026 10:20:30 GMT', 'Sat, 01 Jan 2000 00:00:00 GMT'],
    [
      'timestamps',
      'Fri Dec 25 2026 10:20:30 GMT+0100 (CET)',
      'Sat Jan 01 2000 00:00:00 GMT+0000 (Coordinated Universal Time)',
    ],
    ['timestamps', 'Fri Dec  4 10:20:30 UTC 2026', 'Sat Jan 01 00:00:00 2000'],
    ['timestamps', '12/25/2026, 1:20:30 PM', '1/1/2000, 12:00:00 AM'],
    ['timestamps', '1:20:30 PM', '12:00:00 AM'],
    ['dates', '2026-12-25 12026-12-25', '2000-01-01 12026-12-25'],
    ['uuids', 'A0EEBC99-9C0B-4EF8-BB6D-6BB9BD380A11', '3f2a9c1e-7b4d-4e8a-9c5f-1d6b8e2a4c70'],
    ['durations', '12ms, 1.5 s, 3 seconds, 7µs, v2s, 4 sets', '10ms, 10ms, 10ms, 10ms, v2s, 4 sets'],
    ['line-order', 'b\nC\na\n', 'C\na\nb\n'],
    [{ pattern: '^id (\\w)\\w+$', with: '$1' }, 'id abc\nid def', 'a\nd'],
  ])('%j makes %j into %j', (rule, text, expected) => {
    expect(normaliser({ scrub: [rule] }).result(textResult(text))).toEqual({
      result: textResult(expected),
      unscrubbed: textResult(text),
    });
  });

  test.each([
    ['a part that varies comes first', ['9 a\n1 b'], ['1 b\n0 a']],
    ['a comma follows all but the last', ['[\n "a",\n "b"\n]'], ['[\n "b",\n "a"\n]']],
    ['each is a block', ['a', 'b'], ['b', 'a']],
  ])('line-order makes two orders equal if %s', (_, first, second) => {
    const scrub = ['line-order', { pattern: '\\d', with: '0' }];
    const [a, b] = [first, second].map((texts) => normaliser({ scrub }).result(textResult(...texts)));
    expect(a.result).toEqual(b.result);
  });

  test('a pointer reaches numbers', () => {
    const scrub = [{ pointer: '/structuredContent/*/score', with: 0 }];
    const { result } = normaliser({ scrub }).result({
      structuredContent: [{ score: 1, id: 1 }, { id: 2 }],
    });
    expect(result.structuredContent).toEqual([{ score: 0, id: 1 }, { id: 2 }]);
  });

  test('if they remove nothing, the unscrubbed result is the same object', () => {
    const scrub = ['uuids', 'line-order', { pattern: 'x{9}', with: '' }, { pointer: '/none', with: 0 }];
    const { result, unscrubbed } = normaliser({ scrub, secret: 'not in the reply' }).result(
      textResult('a\r\nb'),
    );
    expect(unscrubbed).toBe(result);
  });

  test("they spare media and block types, also in a prompt's messages and a resource's contents", () => {
    const image = { type: 'image', data: 'image' };
    const blob = { uri: 'db://a', blob: 'image' };
    const resultWith = (text) => ({
      messages: [{ content: image }, { content: { text } }],
      contents: [blob, { text }],
      content: [image, { type: 'resource', resource: blob }, { type: 'text', text }],
    });
    const { result } = normaliser({ scrub: [{ pattern: 'image', with: 'x' }] }).result(resultWith('image'));
    expect(result).toEqual(resultWith('x'));
  });

  test('a pattern that never finishes is stopped and named', () => {
    const slow = normaliser({ scrub: [{ pattern: '^(a+)+$', with: '' }], seconds: 0.1 });
    expect(() => slow.result(textResult(`${'a'.repeat(60)}!`))).toThrow(
      '/^(a+)+$/ in the scrub rules of "s" did not finish within server.timeout',
    );
  });
});
