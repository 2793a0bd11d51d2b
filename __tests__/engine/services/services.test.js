import { chmodSync, existsSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startServices } from '../../../src/engine/services/services.js';
import { eventually, isRunning } from '../../support/processes.js';
import { Folder, toyProject } from '../../support/project.js';
import { projectIn } from '../fixtures/support.js';

/** Stores what is sent with PUT, and answers with that and with facts about its process. */
const STORE = `
  const [port, folder, refusals = 0] = process.argv.slice(2);
  let [data, left] = ['', Number(refusals)];
  require('http').createServer(async (request, response) => {
    if (request.url === '/exit') process.exit(5);
    if (left-- > 0) return response.writeHead(503).end();
    for await (const chunk of request) data += chunk;
    const files = require('fs').readdirSync(folder);
    response.end(JSON.stringify({ data, files, folder, pid: process.pid, uid: process.getuid?.() }));
  }).listen(port, '127.0.0.1');`;
const LOAD = `
  const body = process.argv[3] && require('fs').readFileSync(process.argv[3]);
  fetch('http://127.0.0.1:' + process.argv[2], { method: 'PUT', body }).then(({ ok }) => process.exit(ok ? 0 : 1));`;

const FILES = { 'store.cjs': STORE, 'load.cjs': LOAD, 'seed.txt': 'seeded' };
const DB = {
  command: ['node', 'store.cjs', '${port.db}', '${tmp}'],
  setup: ['node', 'load.cjs', '${port.db}', 'seed.txt'],
  inputs: ['seed.txt'],
};
const node = (code, ...args) => ['node', '-e', code, ...args];

async function started(services, { folder = new Folder(FILES), server } = {}) {
  const running = await startServices(
    projectIn(folder, { services, server: { command: ['unused'], ...server } }),
  );
  onTestFinished(() => running.stop());
  const ask = async (index = 0, path = '') =>
    (await fetch(`http://127.0.0.1:${running.ports[index]}/${path}`)).json();
  return { ...running, ask };
}

test('a project without services has no ports and no hash', async () => {
  expect(await started({})).toMatchObject({ values: {}, ports: [], hash: undefined });
});

test('services are prepared, awaited and loaded in order, and leave nothing behind', async () => {
  const db = {
    ...DB,
    prepare: node('fs.writeFileSync(process.env.DATA + "/prepared", "")'),
    command: [...DB.command, '2'],
    ready: ['node', 'load.cjs', '${port.db}'],
    env: { DATA: '${tmp}' },
  };
  const cache = { command: ['node', 'store.cjs', '${port.cache}', '${tmp}'], setup: DB.setup };
  const services = await started({ db, cache });
  const [first, second] = [await services.ask(0), await services.ask(1)];
  expect(first).toMatchObject({ data: 'seededseeded', files: ['prepared'] });
  expect(second).toMatchObject({ data: '', files: [] });
  expect(services.values).toEqual({
    'port.db': `${services.ports[0]}`,
    'port.cache': `${services.ports[1]}`,
  });

  await services.stop();
  expect([first, second].flatMap(({ pid, folder }) => [isRunning(pid), existsSync(folder)])).not.toContain(
    true,
  );
});

test.skipIf(process.platform === 'win32')('a service can still use an earlier one as it stops', async () => {
  const flushes = `
    process.on('SIGTERM', async () => {
      const answer = await fetch('http://127.0.0.1:' + process.env.DB).catch(() => ({ status: 'gone' }));
      require('fs').writeFileSync('flushed', String(answer.status));
      process.exit();
    });`;
  const folder = new Folder({ ...FILES, 'cache.cjs': flushes + STORE });
  const cache = { command: ['node', 'cache.cjs', '${port.cache}', '${tmp}'], env: { DB: '${port.db}' } };
  await (await started({ db: DB, cache }, { folder })).stop();
  expect(folder.read('flushed')).toBe('200');
});

test('a failed setup is tried once more, on a new process', async () => {
  const failsOnce =
    "if (!require('fs').existsSync('tried')) process.on('exit', () => (require('fs').writeFileSync('tried', ''), (process.exitCode = 1)));";
  const folder = new Folder({ ...FILES, 'load.cjs': failsOnce + LOAD });
  expect((await (await started({ db: DB }, { folder })).ask()).data).toBe('seeded');
  expect(folder.exists('tried')).toBe(true);
});

test('a service that exits during the run is a fault', async () => {
  const services = await started({ db: { command: DB.command } });
  await services.assertRunning();
  await services.ask(0, 'exit').catch(() => {});
  await expect
    .poll(
      () =>
        Promise.resolve()
          .then(services.assertRunning)
          .catch(({ message }) => message),
      { timeout: 60_000 },
    )
    .toMatch(/^The service "db" exited with code 5/);
});

test.each([
  [
    'exits',
    { command: node('console.log("no disk"); process.exit(3)', '${port.db}') },
    /"db" exited with code 3/,
    'no disk',
  ],
  ['detaches', { command: node('', '${port.db}') }, /must stay in the foreground/],
  ['is not installed', { command: ['no-such-db', '${port.db}'] }, /"no-such-db" was not found/],
  [
    'cannot be prepared',
    { prepare: node('console.error("full"); process.exit(2)') },
    /^services.db.prepare .* code 2/,
    'full',
  ],
  ['has no `ready` program', { ready: ['no-such-probe'] }, /^services.db.ready .*was not found/],
  [
    'cannot be loaded',
    { ready: node(''), setup: node('console.error("syntax"); process.exit(1)') },
    /^services.db.setup/,
    'syntax',
  ],
  ['lacks an input', { inputs: ['gone.sql'] }, /services.db.inputs.*there is no input gone.sql/],
  ['lacks a variable', { env: { KEY: '${env.LUMEN_UNSET}' } }, /LUMEN_UNSET is not set/],
  ['is not told its port', { command: ['db', '--port', '5432'] }, /never told its port.*\$\{port.db\}/],
  ['names another port', { setup: ['load', '${port.bd}'] }, /unknown placeholder \$\{port.bd\}/],
])('a service that %s is named', async (_, db, message, detail) => {
  const error = await started({ db: { ...DB, ...db } }).catch((thrown) => thrown);
  expect(error.message).toMatch(message);
  expect(error.details.detail).toBe(detail);
});

test('a service that never listens times out', async () => {
  const db = { command: node('setInterval(() => {}, 1000)', '${port.db}') };
  await expect(started({ db }, { server: { startTimeout: 0.2 } })).rejects.toThrow(
    /nothing listened on \$\{port.db\}/,
  );
});

describe.runIf(process.getuid?.() === 0)('as root', () => {
  test('`user` is the account that prepares the service, and it can write to its folders', async () => {
    const folder = new Folder(FILES);
    chmodSync(folder.parent, 0o755);
    // Node itself may lie in a folder that only root can enter, so `prepare` is the command that is observed.
    const prepare = [
      'sh',
      '-c',
      'touch "${tmp}/$(id -un)" "$HOME/state" "$TMPDIR/state"; ls "${tmp}"; exit 1',
    ];
    const error = await started({ db: { ...DB, prepare, user: 'nobody' } }, { folder }).catch(
      (thrown) => thrown,
    );
    expect(error.details.detail).toBe('nobody');
    expect(error.message).toContain('It ran as "nobody"');
  });

  test('an unknown `user` is an error in the config', async () => {
    await expect(started({ db: { ...DB, user: 'no-such-account' } })).rejects.toThrow(
      /services.db.user.*no account/,
    );
  });
});

describe('through the CLI', () => {
  const query = async () => {
    const { data, pid } = await (await fetch(process.env.DB)).json();
    fs.writeFileSync('service.pid', String(pid));
    if (fs.existsSync('hang')) await new Promise(() => {});
    return `${data} from ${process.env.DB}`;
  };
  const config = {
    services: { db: DB },
    server: { env: { DB: 'http://127.0.0.1:${port.db}' } },
    scenarios: { query: { tool: 'query', expect: { contains: ['seed'] } } },
  };

  test('the port is normalised, and an edited input is not taken for a change in the tool', async () => {
    const project = toyProject({ query }, { ...config, snapshots: true }, FILES);
    await project.bless();
    expect((await project.check()).problems).toEqual([]);
    project.write('seed.txt', 'seeded with many more words');
    expect((await project.check()).row('query', 'scenario').status).toBe('not-comparable');
    expect(isRunning(Number(project.read('service.pid')))).toBe(false);
  });

  test.each([
    ['prepare', node('')],
    ['command', [...DB.command, '0']],
    ['setup', ['node', 'load.cjs', '${port.db}', 'less.txt']],
    ['env', { MODE: 'small' }],
  ])("a change to a service's `%s` is not taken for a change in the tool", async (key, value) => {
    const files = { ...FILES, 'seed.txt': 'seeded with many more words', 'less.txt': 'seeded' };
    const project = toyProject({ query }, config, files);
    await project.bless();
    project.configure({ ...config, services: { db: { ...DB, [key]: value } } });
    expect((await project.check()).row('query', 'scenario').status).toBe('not-comparable');
  });

  test('a service that dies is never a saving', async () => {
    const stop = async () => (
      await fetch(`${process.env.DB}/exit`).catch(() => new Promise((done) => setTimeout(done, 500))),
      'no rows'
    );
    const report = await toyProject(
      { stop },
      { ...config, scenarios: { stop: { tool: 'stop' } } },
      FILES,
    ).report(['bless']);
    expect(report.problems[0]).toMatchObject({
      code: 'server-fault',
      message: expect.stringContaining('The service "db" exited'),
    });
  });

  test.skipIf(process.platform === 'win32')('a service ends with a run that is killed', async () => {
    const project = toyProject({ query }, config, { ...FILES, hang: '' });
    const run = project.start(['bless']);
    const pid = await eventually(
      () => project.exists('service.pid') && Number(project.read('service.pid')),
      'the call',
    );
    run.child.kill('SIGKILL');
    await eventually(() => !isRunning(pid), 'the service to end');
    expect(isRunning(pid)).toBe(false);
  });
});

test.skipIf(process.platform === 'win32')('a service that dies behind a wrapper is a fault', async () => {
  const db = { command: ['sh', '-c', 'node store.cjs $0 $1; sleep 60', '${port.db}', '${tmp}'] };
  const ask = ({ url }) =>
    fetch(url).then(
      () => 'rows',
      () => 'no rows',
    );
  const scenarios = { ask: { tool: 'ask', args: { url: 'http://127.0.0.1:${port.db}/exit' } } };
  const { status, problems } = await toyProject({ ask }, { services: { db }, scenarios }, FILES).report([
    'bless',
  ]);
  expect([status, problems[0].code]).toEqual([2, 'server-fault']);
  expect(problems[0].message).toContain('stopped listening on ${port.db}');
});
