import { readdirSync, readFileSync, statSync } from 'node:fs';
import { expect, it } from 'vitest';
import { API, mockApi } from '../../engine/upstream/support.js';
import { add, captureCalls, KEY, listGated, waivedProject } from '../add/support.js';
import { CONFIG } from '../init/support.js';

it('keeps a session with a random id and a file, also if it is killed', async () => {
  const tools = {
    open_document: ({ path }) => {
      const handle = globalThis.crypto.randomUUID();
      globalThis.open = { [handle]: globalThis.fs.readFileSync(path, 'utf8') };
      return JSON.stringify({ handle });
    },
    outline: ({ handle }) => globalThis.open?.[handle] ?? 'Error: no such handle',
  };
  const project = waivedProject(tools, {}, { 'samples/a.md': '# Plan\n\nShip the export on Monday.\n' });

  await captureCalls(
    project,
    async (call) =>
      call('outline', JSON.parse(await call('open_document', { path: project.path('samples/a.md') }))),
    { signal: 'SIGKILL' },
  );
  project.write('samples/a.md', 'Changed since');
  const { written } = await add(project, ['--allow', '*']);
  expect(written.copied).toEqual([{ from: 'samples/a.md', to: 'lumen-bench.inputs/samples/a.md', files: 1 }]);
  expect(project.read(written.copied[0].to)).toContain('Monday');
  expect(project.read(CONFIG)).not.toContain(project.root);
  expect(await listGated(project)).toEqual(['open_document', 'outline']);
});

it('lets the user make a write to an API once, which is then gated offline', async () => {
  const api = await mockApi(({ headers }, response) =>
    response.end(headers.authorization === KEY ? 'Opened issue seven' : 'Who?'),
  );
  const create_issue = async ({ url }) =>
    (await fetch(url, { method: 'POST', headers: { authorization: process.env.API_KEY } })).text();
  const project = waivedProject(
    { create_issue },
    { upstream: { secrets: { API_KEY: 'stand-in' }, refuse: ['*'] } },
  );
  const env = { ...api.env, API_KEY: KEY };
  await captureCalls(project, (call) => call('create_issue', { url: `${API}/issues`, note: KEY }), { env });
  await add(project, ['--allow', 'create_issue'], { env });
  expect(await listGated(project)).toEqual(['create_issue']);
  expect(api.requests).toHaveLength(1);
  const kept = readdirSync(project.root, { recursive: true })
    .map((name) => project.path(name))
    .filter((path) => statSync(path).isFile())
    .map((path) => readFileSync(path, 'utf8'))
    .join();
  expect(kept).toContain('Opened issue seven');
  expect(kept).not.toContain(KEY);
});

it('prints the entry to paste if no client speaks', async () => {
  const project = waivedProject({ ping: 'pong' });
  expect((await project.start(['capture']).finished).stdout).toContain('"mcpServers"');
});

it("answers the client's calls if it can keep nothing", async () => {
  const project = waivedProject({ ping: 'pong' }, {}, { '.lumen-bench/captures': 'not a folder' });
  const stderr = await captureCalls(project, async (call) => expect(await call('ping')).toBe('pong'));
  expect(stderr).toContain('not all was kept');
});
