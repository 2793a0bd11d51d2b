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

test.skipIf(process.platform === 'win32')('the heartbeat goes on while the main thread is busy', async () => {
  const project = new Folder();
  const unlock = await request(project).granted;
  const [name] = readdirSync(project.path('.lumen-bench/locks'));
  const file = project.path(`.lumen-bench/locks/${name}`);
  const before = statSync(file).mtimeMs;
  const pause = new Int32Array(new SharedArrayBuffer(4));
  for (let round = 0; round < 1200 && statSync(file).mtimeMs === before; round++)
    Atomics.wait(pause, 0, 0, 50);
  expect(statSync(file).mtimeMs).toBeGreaterThan(before);
  unlock();
});

test('a lock from another PID namespace ends after 10 s without a heartbeat', async () => {
  // The other namespace may use this very process id.
  const file = `.lumen-bench/locks/${process.pid}-elsewhere-0`;
  const project = new Folder({ [file]: '' });
  const touch = (seconds) =>
    utimesSync(project.path(file), new Date(), new Date(Date.now() + seconds * 1000));
  touch(3600);
  const waiter = request(project);
  await expectToWait(waiter, 'in another container');
  touch(-11);
  (await waiter.granted)();
  expect(project.exists(file)).toBe(false);
});

const UNSHARE = ['--map-root-user', '--pid', '--fork', '--kill-child'];

test.runIf(spawnSync('unshare', [...UNSHARE, 'true']).status === 0)(
  'the lock excludes across PID namespaces, until the run there is killed',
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
      (await waiter.granted)();
    } finally {
      holder.child.kill('SIGKILL');
    }
  },
);
