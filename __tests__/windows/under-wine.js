// `npm run test:windows`: blesses on Linux, then checks under a real Windows build of Node, through Wine.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { condaTools } from '../../scripts/conda-tools.js';
import { BUNDLE, ROOT, setup } from '../support/bundle.js';

setup();
const windowsNode = condaTools('windows-node', ['nodejs=20'], 'win-64');
const winePrefix = join(ROOT, '.build/wine');
const scratch = fs.mkdtempSync(join(tmpdir(), 'lumen-windows-'));
const windowsPath = (path) => `Z:${path.replaceAll('/', '\\')}`;
const wineEnvironment = {
  ...process.env,
  WINEPREFIX: winePrefix,
  WINEDEBUG: '-all',
  // Wine would otherwise offer to download these two.
  WINEDLLOVERRIDES: 'mscoree,mshtml=',
  WINEPATH: windowsPath(windowsNode),
  NODE_SKIP_PLATFORM_CHECK: '1',
};

after(() => {
  spawnSync('wineserver', ['--kill'], { env: wineEnvironment });
  fs.rmSync(scratch, { recursive: true, force: true });
});

/** Node under Wine cannot write to a Linux pipe, so its output goes through a file. */
function onWindows(folder, args) {
  const log = join(scratch, 'output.log');
  const output = fs.openSync(log, 'w');
  const command = [
    join(windowsNode, 'node.exe'),
    windowsPath(join(BUNDLE, 'cli.js')),
    ...args,
    '--format',
    'json',
    '--output',
    'report.json',
  ];
  const { error } = spawnSync('wine', command, {
    cwd: folder,
    env: wineEnvironment,
    stdio: ['ignore', output, output],
    timeout: 300_000,
  });
  fs.closeSync(output);
  assert.ifError(error);
  assert.ok(fs.existsSync(join(folder, 'report.json')), fs.readFileSync(log, 'utf8'));
  const report = JSON.parse(fs.readFileSync(join(folder, 'report.json'), 'utf8'));
  fs.rmSync(join(folder, 'report.json'));
  assert.equal(report.run.platform, 'win32');
  return report;
}

function assertUnchanged(report) {
  assert.deepEqual(report.problems, []);
  assert.deepEqual(new Set(report.rows.map(({ status }) => status)), new Set(['unchanged']));
}

function blessedOnLinux(name) {
  const folder = join(scratch, name, 'my project');
  fs.cpSync(join(import.meta.dirname, 'project'), folder, { recursive: true });
  fs.copyFileSync(join(ROOT, '__tests__/support/servers/toy.js'), join(folder, 'toy.mjs'));
  execFileSync(process.execPath, [join(BUNDLE, 'cli.js'), 'bless'], { cwd: folder });
  return folder;
}

function useServer(folder, line) {
  const config = join(folder, 'lumen-bench.yml');
  fs.writeFileSync(config, fs.readFileSync(config, 'utf8').replace(/command: .*/, line));
}

test('a server that echoes joined and absolute paths passes, and blesses to the same bytes', () => {
  const folder = blessedOnLinux('echo');
  const baseline = () => fs.readFileSync(join(folder, 'lumen-bench.baseline.json'), 'utf8');
  const onLinux = baseline();
  assertUnchanged(onWindows(folder, ['check']));
  assert.match(fs.readFileSync(join(folder, 'raw.txt'), 'utf8'), /^Z:\\.*\\bench-fixtures\\/);
  assert.equal(onWindows(folder, ['bless']).verdict, 'pass');
  assert.equal(baseline(), onLinux);
  assert.equal(fs.existsSync(join(folder, 'bench-fixtures')), false);
});

test('one token more fails', () => {
  const folder = blessedOnLinux('regression');
  const tools = join(folder, 'tools.mjs');
  fs.writeFileSync(tools, fs.readFileSync(tools, 'utf8').replace('`read ', '`now read '));
  assert.deepEqual(
    onWindows(folder, ['check']).problems.map(({ code, id }) => [code, id]),
    [
      ['behaviour-changed', 'joined'],
      ['regression', 'joined'],
    ],
  );
});

test('npm and other .cmd shims start', () => {
  const folder = blessedOnLinux('shim');
  fs.writeFileSync(join(folder, 'serve.cmd'), '@node toy.mjs %*\r\n');
  fs.writeFileSync(join(folder, 'package.json'), '{ "scripts": { "serve": "node toy.mjs" } }');
  for (const command of ['serve', 'npm run serve', 'npx --offline --call "node toy.mjs"']) {
    useServer(folder, `command: ${command}`);
    assertUnchanged(onWindows(folder, ['check']));
  }
});

test('a TypeScript module gives the same figures', () => {
  const folder = blessedOnLinux('module');
  useServer(folder, 'module: .\\module.mts');
  assertUnchanged(onWindows(folder, ['check']));
});

test('the published filesystem server passes its committed baseline', () => {
  const folder = join(scratch, 'published/fixtures/filesystem');
  fs.cpSync(join(ROOT, 'fixtures/filesystem'), folder, { recursive: true });
  fs.symlinkSync(join(ROOT, 'node_modules'), join(scratch, 'published/node_modules'));
  assertUnchanged(onWindows(folder, ['check']));
});

test('a server that calls an API is answered offline, with the figures of Linux', () => {
  const folder = join(scratch, 'upstream/my project');
  fs.cpSync(join(import.meta.dirname, 'upstream'), folder, { recursive: true });
  execFileSync(process.execPath, [join(BUNDLE, 'cli.js'), 'bless'], { cwd: folder });
  // Git on Windows checks text files out with CRLF.
  const answer = join(folder, 'answer.txt');
  fs.writeFileSync(answer, fs.readFileSync(answer, 'utf8').replaceAll('\n', '\r\n'));
  assertUnchanged(onWindows(folder, ['check']));
});

test("Python's asyncio is answered on Windows, at the time of the recording", () => {
  const python = join(condaTools('windows-python', ['python=3.13'], 'win-64'), 'python.exe');
  const folder = join(scratch, 'asyncio/my project');
  fs.cpSync(join(import.meta.dirname, 'asyncio'), folder, { recursive: true });
  const recording = join(ROOT, '__tests__/compatibility/timed-recording.har');
  fs.cpSync(recording, join(folder, 'lumen-bench.recordings/pull.har'));
  useServer(folder, `command: ['${windowsPath(python)}', server.py]`);
  assert.deepEqual(onWindows(folder, ['bless']).problems, []);
});
