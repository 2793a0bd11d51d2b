import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/bundle.js';
import { filesystemServerAt } from '../support/old-servers.js';
import { copyOfExample, Folder } from '../support/project.js';

// The committed baselines were blessed under one Node, and CI runs these tests under both 20 and 24.
test.each(['filesystem', 'everything', 'memory'])(
  'the published %s server, blessed here, passes elsewhere',
  async (name) => {
    const here = copyOfExample(name);
    const { settled, rows } = await here.bless();
    expect(settled).toEqual([]);
    expect(rows.filter(({ status }) => status !== 'unchanged')).toEqual([]);

    const real = 'a much longer path/with a space';
    const elsewhere = new Folder();
    cpSync(here.root, elsewhere.path(`${real}/fixtures/${name}`), { recursive: true });
    symlinkSync(join(ROOT, 'node_modules'), elsewhere.path(`${real}/node_modules`), 'junction');
    symlinkSync(elsewhere.path(real), elsewhere.path('the link'), 'junction');
    const env = { TZ: 'Pacific/Chatham', LANG: 'sv_SE.UTF-8', LC_ALL: 'sv_SE.UTF-8' };
    const report = await elsewhere.check(['--config', `the link/fixtures/${name}/lumen-bench.yml`], { env });
    expect(report.problems).toEqual([]);
    expect(report.rows.filter(({ status }) => status !== 'unchanged')).toEqual([]);
  },
);

test('the release of the filesystem server that began to send every file twice fails the gate', async () => {
  const project = new Folder();
  const tools =
    'read_file read_media_file read_multiple_files write_file edit_file create_directory list_directory list_directory_with_sizes directory_tree move_file search_files get_file_info list_allowed_directories';
  const useRelease = async (version) =>
    project.configure({
      server: { command: [...(await filesystemServerAt(version)), '${fixtures.abs}'] },
      fixtures: { 'a.rs': { generate: 'source', items: 2, lines: 10 } },
      scenarios: { read: { tool: 'read_text_file', fixture: 'a.rs', args: { path: '${fixture.abs}' } } },
      waive: Object.fromEntries(tools.split(' ').map((tool) => [tool, 'not the subject here'])),
    });
  await useRelease('2025.8.21');
  await project.bless();
  await useRelease('2025.11.25');
  const report = await project.check();
  expect(report.status).toBe(1);
  expect(report.problems).toContainEqual(
    expect.objectContaining({
      code: 'regression',
      id: 'read',
      message: expect.stringMatching(/structured 0 -> \d{3}/),
    }),
  );
});
