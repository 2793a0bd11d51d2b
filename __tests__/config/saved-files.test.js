import { readFileSync, renameSync } from 'node:fs';
import { load } from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { BASELINE, TOY_SERVER, toyProject } from '../support/project.js';

const CONFIG = `server:
  command: [node, bin/server.mjs]
baseline: bench/baseline.json
fixtures:
  src/a.txt: { copy: sample/a.txt }
  note.txt:
    text: |
      Zoë
      wrote this
scenarios:
  one: { tool: read, fixture: src/a.txt, args: { path: '\${fixtures}/src/a.txt' } }
  two: { tool: read, fixture: note.txt, args: { path: '\${fixture}' } }
`;

async function blessedProject() {
  const files = { 'sample/a.txt': 'one\ntwo\n', 'bin/server.mjs': readFileSync(TOY_SERVER) };
  const project = toyProject(
    { read: (args) => `${args.path} ${fs.readFileSync(args.path, 'utf8')}` },
    {},
    files,
  );
  project.write('lumen-bench.yml', CONFIG);
  await project.bless();
  return project;
}

const utf16 = (text) => Buffer.from(text, 'utf16le');
const ENCODINGS = {
  'a byte-order mark': (text) => `\ufeff${text}`,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'UTF-16, as PowerShell saves it': (text) => utf16(`\ufeff${text.replaceAll('\n', '\r\n')}`),
  'UTF-16, big-endian': (text) => utf16(`\ufeff${text}`).swap16(),
};

async function expectUnchanged(project) {
  const report = await project.check();
  expect(report.problems).toEqual([]);
  expect(report.summary.statuses.unchanged).toBe(3);
}

describe('reads as the clean one does', () => {
  test.each(Object.keys(ENCODINGS))('a config and a baseline with %s', async (name) => {
    const project = await blessedProject();
    for (const file of ['lumen-bench.yml', 'bench/baseline.json'])
      project.write(file, ENCODINGS[name](project.read(file)));
    await expectUnchanged(project);
  });

  test('backslashes in paths', async () => {
    const project = await blessedProject();
    project.write('lumen-bench.yml', CONFIG.replaceAll('/', '\\'));
    project.edit('bench/baseline.json', 'src/a.txt', 'src\\\\a.txt');
    await expectUnchanged(project);
  });

  test('anchors and merge keys', async () => {
    const project = await blessedProject();
    project.write(
      'lumen-bench.yml',
      `x-read: &read { tool: read }\n${CONFIG.replaceAll('tool: read', '<<: *read')}`,
    );
    await expectUnchanged(project);
  });

  test('JSON indented with tabs', async () => {
    const project = await blessedProject();
    project.write('lumen-bench.yml', JSON.stringify(load(CONFIG), null, '\t'));
    renameSync(project.path('lumen-bench.yml'), project.path('lumen-bench.json'));
    await expectUnchanged(project);
  });

  test('a copied fixture from a Windows checkout', async () => {
    const project = await blessedProject();
    project.write('sample/a.txt', 'one\r\ntwo\r\n');
    await expectUnchanged(project);
  });
});

describe('a baseline that cannot be read', () => {
  async function damaged(change) {
    const project = toyProject({ say: 'hi' });
    await project.bless();
    const whole = project.read(BASELINE);
    project.write(BASELINE, change(whole));
    const report = await project.check();
    expect(report).toMatchObject({ status: 2, codes: ['bad-input'] });
    return { project, whole, message: report.problems[0].message };
  }

  test.each([
    [
      'conflicted',
      (text) => text.replace(/.*"text".*\n/, '<<<<<<< HEAD\n$&=======\n$&>>>>>>> main\n'),
      /json:\d+: .*merge conflict/,
    ],
    ['truncated', (text) => text.slice(0, 100), /truncated/],
    ['empty', () => '', /is empty/],
    ['with a stray word', (text) => text.replace(/"format": \d+/, '"format": one'), /not valid JSON/],
    ['with an entry twice', (text) => text.replace('"scenario": {', '$& "say": {},'), /duplicate key "say"/],
    [
      'with a figure as text',
      (text) => text.replace('"returned": 1,', '"returned": "1",'),
      /entries\.scenario\.say\.returned: expected a number/,
    ],
  ])('%s: check names the cause, and a whole bless replaces it', async (_, change, cause) => {
    const { project, whole, message } = await damaged(change);
    expect(message).toMatch(cause);
    expect((await project.report(['bless', '--only', 'say'])).status).toBe(2);
    await project.bless();
    expect(project.read(BASELINE)).toBe(whole);
  });

  test.each([
    ['a newer format', (text) => text.replace(/"format": \d+/, '"format": 99'), /format 99.*Upgrade/],
    [
      'a newer way of counting',
      (text) => text.replace(/"counting": \d+/, '"counting": 99'),
      /counting 99.*Upgrade/,
    ],
    ['some other file', () => '{ "name": "my-package" }', /not a lumen-bench baseline/],
  ])('%s: bless leaves it alone', async (_, change, cause) => {
    const { project, whole, message } = await damaged(change);
    expect(message).toMatch(cause);
    expect((await project.report(['bless'])).status).toBe(2);
    expect(project.read(BASELINE)).toBe(change(whole));
  });
});
