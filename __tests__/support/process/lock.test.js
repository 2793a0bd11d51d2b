import { spawnSync } from 'node:child_process';
import { readdirSync, statSync, utimesSync } from 'node:fs';
import { expect, test } from 'vitest';
import { lockProject } from '../../../src/support/process/lock.js';
import { eventually, start } from '../processes.js';
import { CLI, Folder, toyProject } from '../project.js';

/** Asks for the lock. `notes` gets a line once the request has to wait. */
function request(project) {
  const notes = [];
  const state = { notes, isGranted: false };
  const progress = { status() {}, note: (text) => notes.push(text) };
  state.granted = lockProject(project.root, progress).then((unlock) => ((state.isGranted = true), unlock));
  return state;
}

async function expectToWait(waiter, note) {
  await eventually(() => waiter.notes.length > 0 || waiter.isGranted, 'an answer');
  expect(waiter).toMatchObject({ isGranted: false, notes: [expect.stringContaining(note)] });
}

test('the lock excludes within one process', async () => {
  const project = new Folder();
  const unlock = await request(project).granted;
  const waiter = request(project);
  await expectToWait(waiter, `process ${process.pid})`);
  unlock();
  (await waiter.granted)();
  expect(readdirSync(project.path('.lumen-bench/locks'))).toEqual([]);
});

test('the heartbeat goes on while the main thread is busy', async () => {
  const project = new Folder();
  const unlock = await request(project).granted;
  const [name] = readdirSync(project.path('.lumen-bench/locks'));
  const file = project.path(`.lumen-bench/locks/${name}`);
  const pause = new Int32Array(new SharedArrayBuffer(4));
  for (let round = 0; round < 1200 && statSync(file).size === 0; round++) Atomics.wait(pause, 0, 0, 50);
  expect(statSync(file).size).toBe(1);
  unlock();
});

const UNSHARE = ['--map-root-user', '--pid', '--fork', '--kill-child'];

test.runIf(spawnSync('unshare', [...UNSHARE, 'true']).status === 0)(
  'the lock excludes across PID namespaces, and a run that was killed there loses it after 10 s',
  async () => {
    const project = toyProject({ hang: () => (fs.writeFileSync('called', ''), new Promise(() => {})) });
    const holder = start('unshare', [...UNSHARE, process.execPath, CLI, 'bless'], {
      cwd: project.root,
    });
    try {
      await eventually(() => project.exists('called'), 'the call');
      const waiter = request(project);
      await expectToWait(waiter, 'in another container');

      holder.child.kill('SIGKILL');
      await holder.finished;
      const name = readdirSync(project.path('.lumen-bench/locks')).find(
        (one) => !one.startsWith(`${process.pid}-`),
      );
      const elevenSecondsAgo = new Date(Date.now() - 11_000);
      utimesSync(project.path(`.lumen-bench/locks/${name}`), elevenSecondsAgo, elevenSecondsAgo);
      (await waiter.granted)();
    } finally {
      holder.child.kill('SIGKILL');
    }
  },
);
