// Runs each recipe of docs/recipes.md from the page's own text, against the published server, with only loopback.
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { condaTools } from '../../scripts/conda-tools.js';
import { ROOT } from '../support/bundle.js';
import { run } from '../support/processes.js';
import { BASELINE, CLI, Folder } from '../support/project.js';
import { installLocked, withOnlyLoopback } from '../support/servers/third-party.js';

const POSTGRES = '/usr/lib/postgresql';

/** Each section's package if it has one, and its files. A block of code starts with its file's name in a comment. */
const RECIPES = readFileSync(join(ROOT, 'docs/recipes.md'), 'utf8')
  .split(/^## /m)
  .slice(1)
  .map((section) => {
    const blocks = [...section.matchAll(/^```(yaml|sql|python|js)\n(.*?)^```/gms)];
    const nameFile = (language, text) => (language === 'yaml' ? 'lumen-bench.yml' : text.split(/\s/)[1]);
    const [, name, version] = /`npm i -DE (\S+)@([^`]+)`/.exec(section) ?? [];
    const files = Object.fromEntries(blocks.map(([, language, text]) => [nameFile(language, text), text]));
    return [section.slice(0, section.indexOf('\n')), { name, version, files }];
  });

/** What the last recipe takes for granted. */
const TEXTS = {
  'AGENTS.md': 'Run the tests first.\n',
  'skills/release/SKILL.md': 'Tag the commit.\n',
  'cli.js': "console.log('Usage: cli FILE');\n",
};

let servers;
let python;
let PATH;

beforeAll(() => {
  servers = installLocked(join(import.meta.dirname, 'servers'), 'recipe-servers', '--omit=optional');
  const postgres = existsSync(POSTGRES)
    ? readdirSync(POSTGRES).map((major) => join(POSTGRES, major, 'bin'))
    : [];
  const node = join(condaTools('node-24', ['nodejs=24']), 'bin');
  python = join(condaTools('fastmcp', ['fastmcp=3.1.0', 'pydocket']), 'bin');
  PATH = [node, ...postgres, process.env.PATH, '/usr/sbin'].join(delimiter);
});

function projectOf({ name, version, files }, folderName) {
  const project = new Folder({ ...TEXTS, ...files, '.gitignore': 'node_modules\n.venv\n' }, folderName);
  symlinkSync(dirname(python), project.path('.venv'));
  if (name) {
    const modules = [servers, ROOT]
      .map((tree) => join(tree, 'node_modules'))
      .find((tree) => existsSync(join(tree, name)));
    expect(JSON.parse(readFileSync(join(modules, name, 'package.json'), 'utf8')).version).toBe(version);
    symlinkSync(modules, project.path('node_modules'));
  }
  project.commit('Follow the recipe');
  return project;
}

async function offline(project, command, env) {
  const options = { cwd: project.root, env: { PATH, HOME: project.parent, ...env } };
  const { stdout, stderr } = await run(
    'unshare',
    withOnlyLoopback(process.execPath, CLI, command, '--format', 'json'),
    options,
  );
  if (stdout === '') throw new Error(stderr);
  return JSON.parse(stdout);
}

test('the page has its recipes', () => {
  expect(RECIPES.map(([title]) => title)).toEqual([
    'Definitions only',
    'Files',
    'Git',
    'SQLite',
    'Postgres',
    'Browser',
    'Tools behind a search',
    'Other text',
  ]);
});

test.each(RECIPES)(
  '%s: the recipe blesses cleanly, and passes in another folder, home and zone',
  async (_, recipe) => {
    const author = projectOf(recipe, 'project');
    expect(await offline(author, 'bless')).toMatchObject({ problems: [], warnings: [] });
    expect(author.git('status', '--porcelain')).toBe(`?? ${BASELINE}`);

    const runner = projectOf(recipe, 'home/runner/work/some-server/some-server');
    runner.write(BASELINE, author.read(BASELINE));
    writeFileSync(
      join(runner.parent, '.gitconfig'),
      '[diff]\nnoprefix = true\n[user]\nname = Someone Else\n',
    );
    const { problems, rows } = await offline(runner, 'check', { TZ: 'Asia/Tokyo' });
    expect(problems).toEqual([]);
    expect(new Set(rows.map(({ delta }) => delta))).toEqual(new Set([0]));
  },
  600_000,
);

test.each([
  ['Tools behind a search', 'server.py', 'Lists the ledgers.', 'all:ledgers'],
  ['Other text', 'AGENTS.md', 'Run the tests first.', 'agents'],
  ['Other text', 'skills/release/SKILL.md', 'Tag the commit.', 'release'],
  ['Other text', 'cli.js', 'Usage: cli FILE', 'help'],
])(
  '%s: more words in %s are a regression',
  async (title, file, text, id) => {
    const project = projectOf(new Map(RECIPES).get(title), 'project');
    await offline(project, 'bless');
    project.edit(file, text, `${text} And here are some more words.`);
    expect((await offline(project, 'check')).problems).toMatchObject([{ code: 'regression', id }]);
  },
  600_000,
);
