import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ROOT } from '../../support/bundle.js';
import { Folder, publishedServer } from '../../support/project.js';
import { CONFIG, init, yamlIn } from './support.js';

/** What each reply must hold to count as useful. No error and not empty would let "No matches found" pass. */
const USEFUL = {
  filesystem: {
    read_file: 'operation_11',
    read_text_file: 'operation_11',
    read_media_file: 'image/svg+xml',
    read_multiple_files: 'operation_11',
    create_directory: 'Successfully created',
    list_directory: '[FILE]',
    list_directory_with_sizes: '[FILE]',
    directory_tree: '_0.ts',
    search_files: '_0.ts',
    get_file_info: 'isFile: true',
    list_allowed_directories: '/project',
  },
  memory: {
    create_entities: 'sample',
    create_relations: 'sample',
    add_observations: 'sample',
    read_graph: 'sample',
    search_nodes: 'sample',
    open_nodes: 'sample',
  },
  everything: {
    echo: 'Echo: sample',
    'get-annotated-message': 'successfully',
    'get-resource-links': 'Resource 3',
    'get-resource-reference': 'plaintext resource',
    'get-structured-content': 'temperature',
    'get-sum': 'is 2',
    'get-tiny-image': 'MCP logo',
    'toggle-simulated-logging': 'Started',
    'toggle-subscriber-updates': 'Started',
    'trigger-long-running-operation': 'completed',
  },
};

describe('init, then bless with no edit', () => {
  it.each([
    ['filesystem', ['.']],
    ['memory', []],
    ['everything', []],
  ])(
    'gives a green gate on the %s server, with the share that the docs state',
    async (name, args) => {
      const project = new Folder();
      project.git('init');
      const { rows } = await init(project, ['--', ...publishedServer(name), ...args]);
      // Before anything is called: no tool that reaches out or prints the environment is among the drafts.
      const config = yamlIn(project);
      expect(Object.keys(config.scenarios)).toEqual(Object.keys(USEFUL[name]));
      if (name === 'memory') expect(config.server.env.MEMORY_FILE_PATH).toBe('${tmp}/memory.jsonl');

      expect((await project.bless()).warnings).toEqual([]);
      for (const [id, contains] of Object.entries(USEFUL[name])) config.scenarios[id].expect = { contains };
      project.write(CONFIG, JSON.stringify(config));
      expect((await project.check()).problems).toEqual([]);

      const useful = Object.keys(config.scenarios).length;
      const eligible = rows.filter(({ reason }) => reason !== 'marked destructive').length;
      expect(useful / eligible).toBeGreaterThanOrEqual(0.75);
      const docs = readFileSync(join(ROOT, 'docs/init.md'), 'utf8').replace(/ +/g, ' ');
      expect(docs).toContain(`| \`server-${name}\` | ${useful} of ${eligible} |`);
      expect(existsSync(join(dirname(publishedServer(name)[1]), 'memory.jsonl'))).toBe(false);
    },
    120_000,
  );

  it("warns where a config of the user's would let the drafts into the real memory", async () => {
    const project = new Folder();
    project.configure({
      server: { command: publishedServer('memory'), env: { MEMORY_FILE_PATH: '${project}/mine.jsonl' } },
    });
    expect((await init(project, [])).warned).toEqual(['lasting-state']);
  });

  it.each([
    ['a folder of the project', () => ['data']],
    ['folders outside it', ({ parent }) => [join(parent, 'a'), join(parent, 'b')]],
    ['no folder', () => []],
  ])(
    'lets the filesystem server reach the fixtures when it was given %s',
    async (_, folders) => {
      const project = new Folder({ 'data/mine.txt': 'mine' });
      for (const name of ['a', 'b']) mkdirSync(join(project.parent, name));
      const args = ['--', ...publishedServer('filesystem'), ...folders(project)];
      expect((await init(project, args)).warned).toContain('served-folder');
      expect(yamlIn(project).server.command.slice(2)).toEqual(['${fixtures.abs}']);
      expect(
        (await project.bless(['--only', 'read_text_file'])).row('read_text_file').returned,
      ).toBeGreaterThan(500);
      expect((await init(project, args)).warned).toEqual([]);
    },
    60_000,
  );
});
