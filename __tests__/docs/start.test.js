import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgsStringToArgv } from 'string-argv';
import { expect, test } from 'vitest';
import { ROOT } from '../support/bundle.js';
import { words } from '../support/oracle.js';
import { Folder, TOY_SERVER } from '../support/project.js';

const [, section] = /^## Start\n([^]*?)^## /m.exec(readFileSync(join(ROOT, 'README.md'), 'utf8'));
// The line that installs it is run by `npm run test:install`.
const commands = [...section.matchAll(/^lumen-bench (.*?)(?: +#.*)?$/gm)].map(([, line]) =>
  parseArgsStringToArgv(line),
);

const SESSION = [
  {
    id: 1,
    method: 'initialize',
    params: { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'a', version: '1' } },
  },
  { id: 2, method: 'tools/list' },
  { id: 3, method: 'tools/call', params: { name: 'get_ticket', arguments: { id: 7 } } },
];

test('the commands of "Start" work as they are printed', async () => {
  expect(commands.map(([name]) => name)).toEqual([
    'explain',
    'init',
    'capture',
    'add',
    'add',
    'bless',
    'check',
    'diff',
  ]);
  const project = new Folder({
    'build/server.js': `import(${JSON.stringify(pathToFileURL(TOY_SERVER))});\n`,
  });
  const serve = (size) =>
    project.serve({ search: `Found ${words(size)}`, get_ticket: 'Ticket 7: the export is slow' });
  const run = async (args) => {
    const input =
      args[0] === 'capture'
        ? SESSION.map((message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`).join('')
        : undefined;
    const { status, stdout, stderr } = await project.run(args, { input });
    expect(status, `${args.join(' ')}\n${stdout}${stderr}`).toBe(0);
    return stdout;
  };
  serve(20);
  project.commit('Write the server');
  for (const args of commands.slice(0, -1)) await run(args);
  const { rows } = await project.check();
  expect(rows.flatMap(({ tools }) => tools).sort()).toEqual(['get_ticket', 'search']);

  project.commit('Add the gate');
  project.git('switch', '--create', 'topic');
  serve(50);
  expect((await project.check()).codes).toContain('regression');
  expect(await run(commands.at(-1))).toContain('lumen-bench diff: +30 tokens');
});

test('--help groups the commands by what a user wants, as the README does', async () => {
  const { stdout } = await new Folder().run(['--help']);
  const readme = readFileSync(join(ROOT, 'README.md'), 'utf8');
  for (const group of ['Look', 'Set up', 'Gate', 'Prove a saving']) {
    const [listed] = new RegExp(`^${group}:\\n(?: .*\\n)+`, 'm').exec(stdout);
    const [row] = new RegExp(`^\\| ${group} \\|.*`, 'm').exec(readme);
    expect(listed.match(/(?<=^ {2})[a-z]+/gm).sort()).toEqual(row.match(/(?<=`)[a-z]+(?=`)/g).sort());
  }
});
