import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { globbySync } from 'globby';
import { dump } from 'js-yaml';
import { growthRow, sideBySide, timeNode } from './timing.js';

const ROOT = join(import.meta.dirname, '..');
const serverOf = (name) => join(ROOT, `node_modules/@modelcontextprotocol/server-${name}/dist/index.js`);
const BARE = 'a bare client that counts nothing';
const FILE_CHARACTERS = 25_000;
const READS = [
  { files: 20, rounds: 21, maxOverBare: 1.5 },
  { files: 200, rounds: 11, maxOverBare: 2.1 },
];
const FRESH = { scenarios: 12, jobs: 2, rounds: 5, maxOverBare: 0.7 };
const [SMALL, LARGE, MAX_GROWTH, MAX_MEGABYTES] = [1000, 10_000, 11, 300];

export default async function benchCheck(bundle) {
  const folder = mkdtempSync(join(tmpdir(), 'lumen-bench-check-'));
  try {
    const cli = join(bundle, 'cli.js');
    return [
      ...READS.flatMap((reads) => readRows(cli, folder, reads)),
      freshRow(cli, folder),
      scaleRow(cli, folder),
    ];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function blessed(cli, cwd, config) {
  mkdirSync(cwd, { recursive: true });
  writeFileSync(join(cwd, 'lumen-bench.yml'), dump(config, { noRefs: true }));
  timeNode([cli, 'bless'], { cwd });
}

/** Different pieces of real source code, of 25 KB each. */
function writeSources(folder, files) {
  const globs = ['eslint/lib/**/*.js', 'zod/src/v4/{core,classic}/*.ts', 'typescript/lib/lib.dom.d.ts'];
  const source = globs
    .flatMap((glob) => globbySync(glob, { cwd: join(ROOT, 'node_modules'), absolute: true }).sort())
    .map((path) => readFileSync(path, 'utf8'))
    .join('');
  if (source.length < files * FILE_CHARACTERS)
    throw new Error('There is too little source code. Run npm ci.');
  mkdirSync(folder, { recursive: true });
  return Array.from({ length: files }, (_, index) => {
    const name = `source-${index}.js`;
    writeFileSync(join(folder, name), source.slice(index * FILE_CHARACTERS, (index + 1) * FILE_CHARACTERS));
    return name;
  });
}

/** `processes` holds, for each process of the server, the calls to make. */
function bareClient(cwd, server, processes) {
  writeFileSync(join(cwd, 'calls.json'), JSON.stringify(processes));
  return () =>
    timeNode([join(import.meta.dirname, 'check/bare-client.js'), 'calls.json', ...server], { cwd });
}

function comparedRow(work, against, [ours, other], maxRatio) {
  const ratio = ours.seconds / other.seconds;
  return {
    work,
    against,
    ratio,
    target: maxRatio ? `at most ${maxRatio}× its time` : '',
    holds: maxRatio ? ratio <= maxRatio : null,
    detail: `${(ours.seconds * 1000).toFixed(0)} ms against ${(other.seconds * 1000).toFixed(0)} ms`,
  };
}

export function blessReads(cli, folder, files) {
  const cwd = join(folder, `reads-${files}`);
  const [server, sources] = [serverOf('filesystem'), join(cwd, 'sources')];
  const names = writeSources(sources, files);
  const scenario = (name) => ({ tool: 'read_text_file', fixture: name, args: { path: '${fixture.abs}' } });
  blessed(cli, cwd, {
    server: { command: ['node', server, '${fixtures.abs}'] },
    fixtures: Object.fromEntries(names.map((name) => [name, { copy: `sources/${name}` }])),
    scenarios: Object.fromEntries(names.map((name) => [name, scenario(name)])),
    waive: { '*': 'not timed' },
  });
  return { cwd, server, sources, names };
}

function readRows(cli, folder, { files, rounds, maxOverBare }) {
  const { cwd, server, sources, names } = blessReads(cli, folder, files);
  const calls = names.map((name) => ({ name: 'read_text_file', arguments: { path: join(sources, name) } }));
  const check = () => timeNode([cli, 'check'], { cwd });
  const work = `\`check\`, ${files} reads of 25 KB on the filesystem server`;
  const bare = comparedRow(
    work,
    BARE,
    sideBySide(rounds, [check, bareClient(cwd, [server, sources], [calls])]),
    maxOverBare,
  );
  if (files !== READS[0].files) return [bare];

  const script = () =>
    timeNode([join(import.meta.dirname, 'check/plain-script.js'), server, sources], { cwd });
  const [ours, plain] = sideBySide(5, [check, script]);
  const { summary } = JSON.parse(timeNode([cli, 'check', '--format', 'json'], { cwd }).stdout);
  const { full, returned } = JSON.parse(plain.stdout);
  if (summary.full !== full || summary.returned !== returned)
    throw new Error('check and the plain script count differently.');
  return [bare, comparedRow(work, 'the official client with js-tiktoken', [ours, plain])];
}

function freshRow(cli, folder) {
  const [cwd, server] = [join(folder, 'fresh'), serverOf('sequential-thinking')];
  const calls = Array.from({ length: FRESH.scenarios }, (_, index) => ({
    name: 'sequentialthinking',
    arguments: { thought: `Thought ${index}`, thoughtNumber: 1, totalThoughts: 1, nextThoughtNeeded: false },
  }));
  blessed(cli, cwd, {
    server: { command: ['node', server], fresh: true },
    scenarios: Object.fromEntries(
      calls.map((call, index) => [`thought-${index}`, { tool: call.name, args: call.arguments }]),
    ),
  });
  const times = sideBySide(FRESH.rounds, [
    () => timeNode([cli, 'check', '--jobs', String(FRESH.jobs)], { cwd }),
    bareClient(
      cwd,
      [server],
      calls.map((call) => [call]),
    ),
  ]);
  const work = `\`check --jobs ${FRESH.jobs}\`, ${FRESH.scenarios} fresh scenarios on the sequential-thinking server`;
  return comparedRow(work, BARE, times, FRESH.maxOverBare);
}

/** Every scenario has a fixture and a reply of its own, so that nothing is counted only once. */
function scaleRow(cli, folder) {
  const contender = (size) => {
    const cwd = join(folder, `scale-${size}`);
    const names = Array.from({ length: size }, (_, index) => `file-${index}.txt`);
    mkdirSync(cwd);
    writeFileSync(
      join(cwd, 'tools.mjs'),
      "export default { read: { call: (args) => fs.readFileSync(args.path, 'utf8') } };",
    );
    blessed(cli, cwd, {
      server: { command: ['node', join(ROOT, '__tests__/support/servers/toy.js')] },
      fixtures: Object.fromEntries(
        names.map((name) => [name, { template: `line {i} of ${name}\n`, repeat: 40 }]),
      ),
      scenarios: Object.fromEntries(
        names.map((name) => [name, { tool: 'read', fixture: name, args: { path: '${fixture}' } }]),
      ),
    });
    return () => timeNode([cli, 'check'], { cwd, peak: true });
  };
  return growthRow(
    {
      work: '`check`, 10,000 scenarios',
      against: '1,000',
      maxGrowth: MAX_GROWTH,
      maxMegabytes: MAX_MEGABYTES,
    },
    [contender(SMALL), contender(LARGE)],
  );
}
