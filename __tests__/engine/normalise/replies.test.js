import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tokens } from '../../support/oracle.js';
import { BASELINE, Folder, toyProject } from '../../support/project.js';

/** A scenario whose reply the baseline records whole, so that a test can read it. */
const shown = (tool, more) => ({ tool, pin: ['/content/0/text'], ...more });
const replyOf = (report, id) => report.row(id, 'scenario').pins['/content/0/text'];
const homeAt = (home) => ({ HOME: home, USERPROFILE: home });

test('every spelling of the project, temporary and home folders', async () => {
  const tools = {
    plain: () => `at ${path.resolve('bench-fixtures', 'a b', 'c.txt')}.`,
    url: () => `(${import.meta.url})`,
    json: () => JSON.stringify({ list: `\n${path.resolve('src', 'x.js')}\n${process.cwd()}\nnext` }),
    twice: () => JSON.stringify(JSON.stringify(path.resolve('src', 'x.js'))),
    ascii: () =>
      JSON.stringify(process.cwd()).replace(
        /[^ -~]/g,
        (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
      ),
    slashes: () => `${process.cwd().replaceAll(path.sep, '/')}/x`.replaceAll('/', '\\/'),
    backslashed: () =>
      `${path.resolve('src', 'x.js').replaceAll('/', '\\')} bench-fixtures\\a b\\c.txt C:\\other\\name`,
    temporary: ({ tmp }) =>
      `${path.join(tmp, 'x')} ${fs.readdirSync(tmp).length} ${path.join(process.env.TMPDIR, 'y')}`,
    home: () => `\x1b[31m${path.join(process.env.HOME, '.cache')}`,
    lineEnds: () => 'a\r\nb',
  };
  const project = new Folder({}, "Zoë's work (1)/project");
  project.serve(tools);
  project.edit('tools.mjs', /`\(\$\{.*\}\)`/, '`(${import.meta.url})`');
  const inputs = { fixture: 'a b/c.txt', args: { tmp: '${tmp}' } };
  const scenarios = Object.fromEntries(Object.keys(tools).map((tool) => [tool, shown(tool, inputs)]));
  project.configure({ fixtures: { 'a b/c.txt': { text: 'c' } }, scenarios });

  const report = await project.bless([], { env: homeAt(project.parent) });
  expect(Object.fromEntries(Object.keys(tools).map((id) => [id, replyOf(report, id)]))).toEqual({
    plain: 'at /project/bench-fixtures/a b/c.txt.',
    url: '(file:///project/tools.mjs)',
    json: String.raw`{"list":"\n/project/src/x.js\n/project\nnext"}`,
    twice: String.raw`"\"/project/src/x.js\""`,
    ascii: '"/project"',
    slashes: '/project/x',
    backslashed: String.raw`/project/src/x.js bench-fixtures/a b/c.txt C:\other\name`,
    temporary: '/tmp/x 0 /tmp/y',
    home: '\x1b[31m/home/.cache',
    lineEnds: 'a\nb',
  });
});

test('a project reached through a symlink', async () => {
  const project = toyProject(
    { echo: ({ at }) => `${at} ${process.cwd()}` },
    { scenarios: { echo: shown('echo', { args: { at: '${project}' } }) } },
  );
  const link = join(project.parent, 'link');
  symlinkSync(project.root, link, 'junction');
  expect(replyOf(await project.bless(['--config', join(link, 'lumen-bench.yml')]), 'echo')).toBe(
    '/project /project',
  );
});

// The home folder here is a POSIX path.
test.skipIf(process.platform === 'win32')(
  'a path that a fixture holds counts the same on every machine',
  async () => {
    const log = 'at /home/runner/work/app/main.js:3\nHOME=/home/runner\n';
    const read = ({ file }) =>
      `${fs.readFileSync(file, 'utf8')}cut: /home/runner/wor… own: ${process.env.HOME}/.cache`;
    const scenarios = { read: shown('read', { fixture: 'ci.txt', args: { file: '${fixture}' } }) };
    const project = toyProject({ read }, { fixtures: { 'ci.txt': { text: log } }, scenarios });
    expect(replyOf(await project.bless([], { env: homeAt('/Users/someone') }), 'read')).toContain(log);
    expect((await project.check([], { env: homeAt('/home/runner') })).problems).toEqual([]);
  },
);

test('the server gets the pinned settings, the allowlist and server.env, and nothing else', async () => {
  const tools = {
    env: () => ({
      structuredContent: Object.fromEntries(
        ['TZ', 'LC_ALL', 'NO_COLOR', 'CARGO_HOME', 'OWN', 'GITHUB_TOKEN', 'OTHER', 'FORCE_COLOR'].map(
          (name) => [name, process.env[name] ?? null],
        ),
      ),
    }),
  };
  const project = toyProject(tools, {
    server: { env: { OWN: 5 } },
    scenarios: { env: { tool: 'env', pin: '/structuredContent' } },
  });
  const env = {
    TZ: 'Asia/Tokyo',
    LC_ALL: 'sv_SE.UTF-8',
    CARGO_HOME: 'cargo',
    GITHUB_TOKEN: 'a',
    OTHER: 'b',
    FORCE_COLOR: '1',
  };
  expect((await project.bless([], { env })).row('env').pins['/structuredContent']).toEqual({
    ...{ TZ: 'UTC', LC_ALL: 'C.UTF-8', NO_COLOR: '1', CARGO_HOME: 'cargo', OWN: '5' },
    ...{ GITHUB_TOKEN: null, OTHER: null, FORCE_COLOR: null },
  });
});

test('a secret is replaced before counting, and reaches no file, report or log', async () => {
  const secret = 'hunter2/"hunter2"';
  const echo = () =>
    [
      process.env.KEY,
      JSON.stringify(process.env.KEY),
      encodeURI(process.env.KEY),
      process.env.KEY.replaceAll('"', '\\u0022'),
    ].join(' ');
  const config = {
    server: { env: { KEY: '${env.KEY}' } },
    scenarios: { echo: shown('echo', { expect: { contains: '${env.KEY}' } }) },
  };
  const project = toyProject({ echo }, config);
  const report = await project.bless([], { env: { KEY: secret } });
  expect(report.row('echo').returned).toBe(tokens('${env.KEY} "${env.KEY}" ${env.KEY} ${env.KEY}'));
  expect((await project.check([], { env: { KEY: 'another-and-much-longer-secret' } })).status).toBe(0);

  const written = [
    BASELINE,
    ...readdirSync(project.path('.lumen-bench/replies')).map((name) => `.lumen-bench/replies/${name}`),
  ];
  const outputs = written.map((name) => project.read(name));
  const leaks = [
    () => (console.error(`bad key ${process.env.KEY}`), process.exit(1)),
    () => Promise.reject(new Error(`bad key ${process.env.KEY}`)),
    () => ({ content: `${'.'.repeat(85)} bad key ${process.env.KEY}` }),
  ];
  for (const leak of leaks) {
    project.serve({ echo: leak });
    for (const format of ['terminal', 'json', 'markdown', 'html']) {
      const { stdout, stderr } = await project.run(['check', '--format', format], { env: { KEY: secret } });
      expect(stdout).toContain('bad key');
      outputs.push(stdout, stderr);
    }
  }
  expect(outputs.join()).not.toContain('hunter2');
});

test("bless warns of a flattened path and of the checkout's name", async () => {
  const project = new Folder({}, 'my-checkout');
  project.serve({
    flat: () => `cache key ${process.cwd().replace(/\W/g, '-')}`,
    named: () => `# Summary of ${path.basename(process.cwd())}`,
    clean: () => `--- a${process.cwd().replaceAll(path.sep, '/')}/a.txt`,
  });
  project.configure({
    scenarios: { flat: { tool: 'flat' }, named: { tool: 'named' }, clean: { tool: 'clean' } },
  });
  expect((await project.bless()).warnings).toMatchObject([
    { id: 'flat', message: expect.stringContaining('a path of this machine') },
    { id: 'named', message: expect.stringContaining("the checkout's folder") },
  ]);
});
