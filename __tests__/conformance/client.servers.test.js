// Runs the client scenarios of the MCP conformance suite against the CLI. docs/servers.md gives the result.
import { delimiter, join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { condaTools } from '../../scripts/conda-tools.js';
import { run } from '../support/processes.js';
import { CLI, Folder } from '../support/project.js';
import { installLocked, withOnlyLoopback } from '../support/servers/third-party.js';

/** For each conformance scenario, the config's scenarios and the number of checks that the suite makes. */
const SCENARIOS = {
  initialize: [{}, 1],
  tools_call: [{ add: { tool: 'add_numbers', args: { a: 2, b: 3 }, expect: { contains: 'is 5' } } }, 1],
  'sse-retry': [{ reconnect: { tool: 'test_reconnection' } }, 3],
};

let suite;

beforeAll(() => {
  const node = join(condaTools('node-24', ['nodejs=24']), 'bin/node');
  const installed = installLocked(join(import.meta.dirname, 'suite'), 'conformance');
  suite = [node, join(installed, 'node_modules/@modelcontextprotocol/conformance/dist/index.js')];
});

async function runSuite(folder, ...args) {
  const env = { HOME: folder.parent, PATH: [process.env.PATH, '/usr/sbin'].join(delimiter) };
  const { status, stdout, stderr } = await run('unshare', withOnlyLoopback(...suite, ...args), {
    cwd: folder.root,
    env,
  });
  return { status, output: stdout + stderr };
}

test('every client scenario that needs neither OAuth nor elicitation is run', async () => {
  const { output } = await runSuite(new Folder(), 'list', '--client');
  const names = [...output.matchAll(/^ +- (\S+)/gm)].map(([, name]) => name);
  expect(names.filter((name) => !/^auth\/|^elicitation/.test(name))).toEqual(Object.keys(SCENARIOS));
});

test.each(Object.entries(SCENARIOS))('%s', async (name, [scenarios, checks]) => {
  // The suite gives its server's address as the command's last word.
  const project = new Folder({ 'client.sh': `URL="$1" exec "${process.execPath}" "${CLI}" explain` });
  project.configure({ server: { url: '${env.URL}' }, scenarios });
  const { status, output } = await runSuite(
    project,
    'client',
    '--scenario',
    name,
    '--command',
    'sh client.sh',
  );
  expect(output).toContain(`Passed: ${checks}/${checks}, 0 failed, 0 warnings`);
  // The first scenario's server offers nothing, which the CLI refuses to call a success.
  if (name === 'initialize') expect(output).toContain('the server advertises nothing');
  else expect(status, output).toBe(0);
});
