import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { globbySync } from 'globby';
import { dump } from 'js-yaml';
import { growthRow, sideBySide, timeNode } from './timing.js';

const ROOT = join(import.meta.dirname, '..');
const FILESYSTEM_SERVER = join(ROOT, 'node_modules/@modelcontextprotocol/server-filesystem/dist/index.js');
const [FILES, FILE_CHARACTERS] = [20, 25_000];
const [MAX_OVER_BARE, MIN_OVER_PLAIN] = [1.3, 4];
const [SMALL, LARGE, MAX_GROWTH, MAX_MEGABYTES] = [1000, 10_000, 11, 300];

export default async function benchCheck(bundle) {
  const folder = mkdtempSync(join(tmpdir(), 'lumen-bench-check-'));
  try {
    return [...overheadRows(join(bundle, 'cli.js'), folder), scaleRow(join(bundle, 'cli.js'), folder)];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function blessed(cli, cwd, config) {
  mkdirSync(cwd, { recursive: true });
  writeFileSync(join(cwd, 'lumen-bench.yml'), dump(config, { noRefs: true }));
  timeNode([cli, 'bless'], { cwd });
}

/** The first 25 KB of each of twenty real source files. */
function writeSources(folder) {
  mkdirSync(folder, { recursive: true });
  globbySync(['node_modules/eslint/lib/**/*.js', 'node_modules/zod/src/v4/{core,classic}/*.ts'], {
    cwd: ROOT,
    absolute: true,
  })
    .sort()
    .map((path) => readFileSync(path, 'utf8'))
    .filter((text) => text.length >= FILE_CHARACTERS)
    .slice(0, FILES)
    .forEach((text, index) =>
      writeFileSync(join(folder, `source-${index}.js`), text.slice(0, FILE_CHARACTERS)),
    );
  const names = readdirSync(folder);
  if (names.length < FILES) throw new Error(`Found only ${names.length} large source files. Run npm ci.`);
  return names;
}

function overheadRows(cli, folder) {
  const [cwd, sources] = [join(folder, 'reads'), join(folder, 'reads/sources')];
  const names = writeSources(sources);
  const { definition } = JSON.parse(
    readFileSync(join(ROOT, 'fixtures/filesystem/lumen-bench.baseline.json'), 'utf8'),
  ).entries;
  blessed(cli, cwd, {
    server: { command: ['node', FILESYSTEM_SERVER, '${fixtures.abs}'] },
    fixtures: Object.fromEntries(names.map((name) => [name, { copy: `sources/${name}` }])),
    scenarios: Object.fromEntries(
      names.map((name) => [
        name,
        { tool: 'read_text_file', fixture: name, args: { path: '${fixture.abs}' } },
      ]),
    ),
    waive: Object.fromEntries(
      Object.keys(definition)
        .filter((tool) => tool !== 'read_text_file')
        .map((tool) => [tool, 'not timed']),
    ),
  });

  const script = (name) => () =>
    timeNode([join(import.meta.dirname, 'check', name), FILESYSTEM_SERVER, sources], { cwd });
  const [ours, bare, plain] = sideBySide(21, [
    () => timeNode([cli, 'check'], { cwd }),
    script('bare-client.js'),
    script('plain-script.js'),
  ]);
  const { full, returned } = JSON.parse(plain.stdout);
  if (!ours.stdout.includes(`${returned} returned vs ${full} full`))
    throw new Error('check and the plain script count differently.');

  const work = `\`check\`, ${FILES} reads of 25 KB on the filesystem server`;
  const detail = (other) =>
    `${(ours.seconds * 1000).toFixed(0)} ms against ${(other.seconds * 1000).toFixed(0)} ms`;
  const [overBare, overPlain] = [ours.seconds / bare.seconds, plain.seconds / ours.seconds];
  return [
    {
      work,
      against: 'a bare client that counts nothing',
      ratio: overBare,
      target: `at most ${MAX_OVER_BARE}× its time`,
      holds: overBare <= MAX_OVER_BARE,
      detail: detail(bare),
    },
    {
      work,
      against: 'the official client with js-tiktoken',
      ratio: overPlain,
      target: `at least ${MIN_OVER_PLAIN}× its speed`,
      holds: overPlain >= MIN_OVER_PLAIN,
      detail: detail(plain),
    },
  ];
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
