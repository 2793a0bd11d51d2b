import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { mayForce } from '../../../src/commands/init/decide.js';
import { toolItem } from '../../../src/commands/init/draft/items.js';
import { Planner } from '../../../src/commands/init/draft/plan.js';
import { surroundingsOf } from '../../../src/commands/init/draft/surroundings.js';
import { Explorer } from '../../../src/commands/init/try/explorer.js';
import { Folder } from '../../support/project.js';
import { ADDITIVE, projectOf, READ_ONLY, taking } from './support.js';

const text = { type: 'string' };

function planned(tools, { server, folder = '/', env, instructions } = {}) {
  const definitions = Object.entries(tools).map(([name, { call, ...tool }]) => ({ name, ...tool }));
  const config = { server: { command: ['node', 's.js'], home: 'scratch', ...server }, upstream: {} };
  const project = projectOf(config, folder, env);
  const surroundings = surroundingsOf(project, { tools: definitions, instructions }, []);
  const planner = new Planner(definitions.map(toolItem), surroundings, String, () => false);
  return { project, planner, surroundings, drafted: planner.candidates.map(({ item }) => item.id) };
}

/** Explores tools in this process. Each scenario starts with a copy of `notes`. It returns every call made. */
async function callsTo(tools, notes = []) {
  const { project, planner } = planned(tools);
  const calls = [];
  const run = async ({ steps }) => {
    const [store, saved] = [[...notes], {}];
    const results = steps.map(({ target: { name }, args = {}, save = {} }) => {
      const sent = JSON.parse(JSON.stringify(args).replace(/\$\{saved\.(\w+)\}/g, (_, key) => saved[key]));
      calls.push([name, ...Object.values(sent)].join(' '));
      const reply = tools[name].call(sent, store);
      for (const [key, { pattern }] of save instanceof Map ? save : Object.entries(save))
        saved[key] = new RegExp(pattern, 'm').exec(reply)[1];
      return { result: { content: [{ type: 'text', text: reply }] } };
    });
    return { completed: true, steps: results, unmet: [] };
  };
  await new Explorer({ harness: { project }, run }, planner, () => undefined).explore(planner.candidates);
  return calls;
}

describe('the calls of --try', () => {
  const USERS = [{ id: 'users-1', title: 'Milk' }];
  const list_notes = { call: (_, store) => JSON.stringify(store) };
  const onId = (id = text, more = {}) => taking({ id }, { call: () => 'Done with it', ...more });
  const creating = (reply) =>
    taking({ title: text }, { call: ({ title }, store) => (store.push({ id: 'new-1', title }), reply) });

  it.each([
    ['trash_note', onId()],
    ['forget', onId()],
    ['forget', onId({ type: 'integer' })],
    ['forget', { description: 'Forgets every note.', call: () => 'Forgotten' }],
    ['archive_notes', { call: () => 'Archived' }],
  ])("leave out %s with %j, if the server lists the user's notes", async (name, tool) => {
    expect(await callsTo({ [name]: tool, list_notes }, USERS)).toEqual(['list_notes']);
  });

  it('go from the reads to the unknown verbs to the writes', async () => {
    const tool = { call: () => 'A fine answer' };
    const calls = await callsTo({ add_tag: tool, frobnicate: tool, get_help: tool });
    expect(calls).toEqual(['get_help', 'frobnicate', 'add_tag']);
  });

  it.each([
    ['update_note', 'Created note new-1'],
    ['update_note', 'It was stored.'],
    ['trash_note', 'Created note new-1'],
  ])('give %s the id of a note that they made, if the reply is %j', async (name, reply) => {
    const calls = await callsTo({ list_notes, create_note: creating(reply), [name]: onId() });
    expect(calls.filter((call) => call.startsWith(name))).toEqual([`${name} new-1`]);
  });

  it('give an update no id from a list that was not seen empty, and no guessed one', async () => {
    const failsIfUnchanged = (_, store) => (store.length > 1 ? JSON.stringify(store) : 'Error: no index');
    const tools = {
      list_notes: { call: failsIfUnchanged },
      create_note: creating('It was stored.'),
      update_note: onId(),
    };
    const calls = await callsTo(tools, USERS);
    expect(calls).toContain('create_note sample');
    expect(calls.filter((call) => call.startsWith('update_note'))).toEqual([]);
  });

  it('still change a thing by the name that they gave it', async () => {
    const update_note = taking({ title: text }, { call: () => 'Changed it' });
    expect(await callsTo({ create_note: creating('It was stored.'), update_note })).toContain(
      'update_note sample',
    );
  });
});

describe("the user's data", () => {
  const TOOLS = { add_note: {}, create_directory: taking({ path: text }, ADDITIVE), list_notes: {} };
  const ALL = Object.keys(TOOLS);
  const node = (...words) => ({ command: ['node', 's.js', ...words] });

  it.each([
    [{ env: { NOTES_DIR: '${env.NOTES}' } }, ['list_notes']],
    [{ env: { NOTES: '${project}/notes' } }, ['list_notes']],
    [node('notes'), ['list_notes']],
    [node('--db', 'notes.json'), ['list_notes']],
    [node('--db=file:notes.json'), ['list_notes']],
    [{ ...node('../notes.json'), cwd: 'notes' }, ['list_notes']],
    [{ command: ['docker', 'run', '-v', './notes:/mounted', 'image'] }, ['list_notes']],
    [{ roots: ['notes'] }, ['list_notes']],
    [node('.'), ['create_directory', 'list_notes']],
    [node('${fixtures.abs}', '--db', '${tmp}/notes.json', 'stdio'), ALL],
    [node('--executable-path', './browser'), ALL],
    [{ command: ['uv', '--directory', 'notes', 'run', 'python', 's.py'], env: { PYTHONPATH: 'notes' } }, ALL],
  ])('on disk, with the server %j, leaves %j', (server, drafted) => {
    const { root } = new Folder({
      's.js': '',
      's.py': '',
      browser: '',
      'notes.json': '[]',
      'notes/a.md': '',
    });
    chmodSync(join(root, 'browser'), 0o755);
    const env = { NOTES: join(root, 'notes') };
    expect(planned(TOOLS, { server, folder: root, env }).drafted).toEqual(drafted);
  });

  it.each([
    [{ API: 'http://localhost:27123' }, true],
    [{ API: '${env.API}' }, true],
    [{ DB_HOST: 'localhost' }, true],
    [{ HOST: '127.0.0.1' }, false],
    [{ PUBLIC_URL: 'http://localhost:3000/' }, false],
  ])('on loopback, for an HTTP server with %j, is in reach: %s', (env, isInReach) => {
    const server = { url: 'http://127.0.0.1:3000/mcp', env };
    const { ownData } = planned(TOOLS, { server, env: { API: '127.0.0.1:9000' } }).surroundings;
    expect(ownData).toBe(isInReach ? 'another program on this machine' : undefined);
  });

  it.each([
    ["Opens a page in the user's current browser.", undefined, []],
    ['Opens a page.', 'Controls your Chrome, with its sessions.', []],
    ['Opens a page via the Acme browser extension.', undefined, []],
    ['Opens a page in the browser.', 'Can install a Chrome extension.', ['navigate', 'snapshot']],
  ])(
    'in a browser, described as %j with the instructions %j, leaves %j',
    (description, instructions, drafted) => {
      const tools = { navigate: taking({ url: text }, { description }), snapshot: READ_ONLY };
      expect(planned(tools, { instructions }).drafted).toEqual(drafted);
    },
  );
});

it.each([
  [['*'], true, false],
  [['wip?', 'other'], true, false],
  [['*', 'wipe'], true, true],
  [['*'], undefined, true],
])('--draft %j with --try %s overrides the safety rules: %s', (draft, isTried, expected) => {
  expect(mayForce(toolItem({ name: 'wipe' }), { draft, try: isTried })).toBe(expected);
});
