import { describe, expect, it } from 'vitest';
import { Folder, publishedServer } from '../../support/project.js';
import { CONFIG, init, yamlIn } from './support.js';

/** What each reply must hold. A reply that is merely no error would let "No matches found" pass. */
const USEFUL = {
  read_text_file: 'operation_11',
  read_media_file: 'image/svg+xml',
  read_multiple_files: 'operation_11',
  list_directory: '[FILE]',
  directory_tree: '_0.ts',
  search_files: '_0.ts',
  get_file_info: 'isFile: true',
};

describe('plain init on the filesystem server', () => {
  it.each([
    ['a folder of the project', ['data']],
    ['no folder', []],
  ])('gives useful replies, if the server was given %s', async (_, folders) => {
    const project = new Folder({ 'data/mine.txt': 'mine' });
    await init(project, ['--', ...publishedServer('filesystem'), ...folders]);
    const config = yamlIn(project);
    for (const [id, contains] of Object.entries(USEFUL)) config.scenarios[id].expect = { contains };
    project.write(CONFIG, JSON.stringify(config));
    expect((await project.bless()).warnings).toEqual([]);
  });
});
