import * as fs from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { makeScratch } from '../../src/support/process/scratch.js';
import { changeTogether, removeFile, writeAtomically } from '../../src/support/write.js';
import { words } from './oracle.js';
import { run } from './processes.js';
import { BASELINE, CLI, Folder, toyProject } from './project.js';

/** The text of every file that a user would commit. */
function readAll({ root }) {
  const names = fs
    .readdirSync(root, { recursive: true })
    .filter((name) => !/^\.lumen-bench($|[\\/])/.test(name));
  const files = names.filter((name) => fs.statSync(`${root}/${name}`).isFile());
  return Object.fromEntries(files.map((name) => [name, fs.readFileSync(`${root}/${name}`, 'utf8')]));
}

test('files change together or not at all', () => {
  const folder = new Folder({ a: 'old', b: 'old', 'c/inner': 'old' });
  const before = readAll(folder);
  const change = (last) => () => {
    writeAtomically(folder.path('a'), 'new');
    removeFile(folder.path('b'));
    writeAtomically(folder.path(last), 'new');
  };
  expect(() => changeTogether(change('c'))).toThrow(/Cannot write .*c: EISDIR/);
  expect(readAll(folder)).toEqual(before);
  changeTogether(change('d'));
  expect([folder.read('a'), folder.exists('b'), folder.read('d')]).toEqual(['new', false, 'new']);
});

test("a user's file with a snapshot's name stops the bless, and nothing changes", async () => {
  const files = { 'lumen-bench.snapshots/scenario.b.txt': 'my notes\n' };
  const project = toyProject({ a: 'one', b: 'two' }, { snapshots: true }, files);
  const before = readAll(project);
  const { status, problems } = await project.report(['bless']);
  expect([status, problems[0].message]).toEqual([
    2,
    expect.stringContaining('scenario.b.txt is not a snapshot'),
  ]);
  expect(readAll(project)).toEqual(before);
});

describe.skipIf(process.platform === 'win32')('on POSIX', () => {
  test('a file keeps its mode, and a link stays a link', () => {
    const folder = new Folder({ real: 'old' });
    fs.chmodSync(folder.path('real'), 0o660);
    fs.symlinkSync('real', folder.path('link'));
    writeAtomically(folder.path('link'), 'new');
    expect([folder.read('real'), fs.statSync(folder.path('real')).mode & 0o777]).toEqual(['new', 0o660]);
  });

  test('a disk that fills leaves the baseline and the snapshots as they were', async () => {
    const serve = (size) =>
      Object.fromEntries([...'abcdefghijklmnopqrstuvwxyz'].map((name) => [name, words(size)]));
    const project = toyProject(serve(2), {
      snapshots: true,
      scenarios: { a: { tool: 'a' } },
      waive: { '*': 'alike' },
    });
    await project.bless();
    project.serve(serve(3));
    const before = readAll(project);
    const limited = ['-c', 'ulimit -f 2; exec "$@"', 'bash', process.execPath, CLI, 'bless'];
    expect(await run('bash', limited, { cwd: project.root })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`${BASELINE}: EFBIG`),
    });
    expect(readAll(project)).toEqual(before);
  });

  test('a killed bless leaves no stray file after the next one, even if that has nothing to write', async () => {
    const kill = `require('fs').renameSync = () => process.kill(process.pid, 'SIGKILL');
      require('module').syncBuiltinESMExports();`;
    const project = toyProject({ a: 'one' }, { snapshots: true }, { 'kill.cjs': kill });
    await project.bless();
    const before = readAll(project);
    project.serve({ a: 'one two' });
    await project.start(['bless'], { env: { NODE_OPTIONS: '--require ./kill.cjs' } }).finished;
    expect(Object.keys(readAll(project)).length).toBeGreaterThan(Object.keys(before).length);
    project.serve({ a: 'one' });
    await project.bless();
    expect(readAll(project)).toEqual(before);
  });

  test('a long TMPDIR leaves room for a socket', () => {
    vi.stubEnv('TMPDIR', new Folder({}, 'x'.repeat(40)).root);
    onTestFinished(() => vi.unstubAllEnvs());
    const scratch = makeScratch();
    scratch.remove();
    expect(scratch.system.length).toBeLessThan(48);
    expect(fs.readdirSync(process.env.TMPDIR)).toEqual([]);
  });
});

test.runIf(process.platform === 'linux')('a folder that cannot be made is an error', () => {
  expect(() => writeAtomically('/proc/self/fd/none/report', '')).toThrow('Cannot write');
});
