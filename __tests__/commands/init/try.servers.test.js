import { expect, it } from 'vitest';
import { Folder, publishedServer } from '../../support/project.js';
import { init } from './support.js';

/** What the start of each reply must hold. A reply that is merely no error would let "No matches found" pass. */
const USEFUL = {
  filesystem: {
    read_text_file: 'operation_0',

    list_directory: '[FILE]',
    search_files: '.ts',
    get_file_info: 'size:',
  },
  everything: { echo: 'Echo: sample', 'get-structured-content': 'temperature', 'get-sum': 'is 2' },
};

it.each(Object.entries(USEFUL))(
  'init --try gives useful replies and a green gate on the %s server',
  async (name, replies) => {
    const project = new Folder();
    const report = await init(project, ['--try', '--', ...publishedServer(name)]);
    for (const [tool, part] of Object.entries(replies)) expect(report.row(tool).reply, tool).toContain(part);
    expect(report.rows.filter(({ changesState, scenario }) => changesState && scenario)).toEqual([]);
    await project.bless();
  },
  600_000,
);
