import { rmSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { refuseOverwrite, writeOutput } from '../../src/cli/output-file.ts';
import { loadProject } from '../../src/config/project.ts';
import { FORMATS } from '../../src/render/formats.ts';
import { render } from '../../src/render/render.ts';
import { abortedReport } from '../../src/report/aborted.ts';
import { InputError } from '../../src/support/errors.ts';
import { Secrets } from '../../src/support/secrets.ts';
import { report, row } from '../render/reports.js';
import { Folder } from '../support/project.js';

const CONFIG = `
server: { command: './serve --data=rows.csv \${env.DATA}/keys.csv \${env.UNSET:-usual.csv} \${env.UNSET} "\${project}/my settings.ini"' }
baseline: bench/figures.json
tokenizer: { name: mine, command: [ruby, count.rb] }
upstream: { answers: [{ request: GET https://api.example.test/a, file: answers/a.json }] }
services: { db: { command: [db, '\${port.db}'], inputs: [seed.sql, db-journal] } }
fixtures: { in: { copy: sample }, made.txt: { module: make.mjs } }
scenarios: { notes.md: { tool: t } }
ledger: { file: calls.db }
corpus: { include: ['docs/**/*.md'], exclude: [docs/tokens.md], scenarios: { s: { tool: t, args: { path: '\${file}' } } } }
`;
const MINE = [
  'rows.csv',
  'notes.md',
  'docs/a/b.md',
  'lib/imported.ts',
  'old.json',
  'seed.sql',
  '.gitignore',
  '.env',
  'Makefile',
];

function project(config = CONFIG) {
  const folder = new Folder({
    'lumen-bench.yml': config,
    ...Object.fromEntries(MINE.map((name) => [name, 'mine\nERROR in a log\nPASS a test\n'])),
  });
  const context = { cwd: folder.root, env: { DATA: 'private' }, secrets: new Secrets() };
  folder.save = (output, format, text) => writeOutput({ output, reports: [] }, context, format, text);
  if (config === CONFIG) loadProject(undefined, context);
  folder.refuses = (output, request) => {
    try {
      refuseOverwrite({ output, reports: [], ...request }, context);
      return false;
    } catch (error) {
      if (!(error instanceof InputError) || !error.message.includes('would overwrite')) throw error;
      return true;
    }
  };
  return folder;
}

test('what the project keeps is refused, even before it exists', () => {
  const folder = project();
  const kept = [
    'lumen-bench.yml',
    'bench/../bench/figures.json',
    'lumen-bench.snapshots/a.txt',
    'lumen-bench.recordings/a.har',
    'calls.db',
    'calls.db-wal',
    '.lumen-bench/ledger.jsonl',
    '.lumen-bench/trial/run.json',
    '.lumen-bench/replies/a.json',
  ];
  expect(kept.filter((name) => !folder.refuses(name))).toEqual([]);
});

test('no file of the user is replaced, and a new or empty one is written', () => {
  const folder = project();
  expect([...MINE, 'docs/.gitignore'].filter((name) => !folder.refuses(name))).toEqual([]);
  folder.write('empty', '');
  expect(['empty', 'new.json', '.lumen-bench/report.json'].filter((name) => folder.refuses(name))).toEqual(
    [],
  );
});

test.each(['terminal', 'markdown'])('a saved %s report can be replaced, however it starts', (format) => {
  const folder = project();
  for (const text of ['First\n', 'Second\n']) folder.save('out', format, text);
  expect(folder.read('out')).toMatch(/^.*lumen-bench report.*\nSecond\n$/);
});

test('a file that only quotes a result is not taken for one', () => {
  const folder = project();
  const passed = report([row('a', 1, 1)]);
  const aborted = abortedReport('check', passed.run, new InputError('broken'));
  for (const result of [passed, aborted])
    for (const format of FORMATS) {
      folder.write('docs/a/b.md', `# Example\n\n${render(result, format)}`);
      expect(folder.refuses('docs/a/b.md'), format).toBe(true);
      folder.write('docs/a/b.md', render(result, format));
      expect(folder.refuses('docs/a/b.md'), format).toBe(false);
    }
});

test('a report that the command reads is refused', () => {
  const folder = project();
  folder.write('old.json', render(report([]), 'json'));
  expect(folder.refuses('old.json', { reports: [folder.path('old.json')] })).toBe(true);
});

test.skipIf(process.platform === 'win32')('a link changes nothing, on either side', () => {
  const folder = project();
  folder.write('elsewhere/figures.json', '{}');
  rmSync(folder.path('seed.sql'));
  const links = {
    bench: 'elsewhere',
    'to-config': 'lumen-bench.yml',
    here: '.',
    'to-docs': 'docs/a',
    'seed.sql': 'old.json',
  };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, folder.path(name));
  const reached = [
    'elsewhere/figures.json',
    'to-config',
    'here/lumen-bench.snapshots/new.txt',
    'to-docs/b.md',
    'old.json',
  ];
  expect(reached.filter((name) => !folder.refuses(name))).toEqual([]);
});

test('with a broken config, only an earlier result or an empty file is replaced', () => {
  const folder = project(`${CONFIG}\n  - broken`);
  const passed = report([row('a', 1, 1)]);
  expect(folder.refuses('old.json')).toBe(true);
  for (const earlier of ['', ...FORMATS.map((format) => render(passed, format))]) {
    folder.write('old.json', earlier);
    expect(folder.refuses('old.json')).toBe(false);
  }
});
