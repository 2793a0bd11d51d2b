import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { Folder, publishedServer } from '../../support/project.js';
import { init } from './support.js';

/** What the start of each reply must hold. */
const USEFUL = {
  memory: {
    create_entities: '"name": "sample"',
    create_relations: '"from": "sample"',
    add_observations: '"entityName": "sample"',
    read_graph: '"name": "sample"',
    search_nodes: '"name": "sample"',
    open_nodes: '"name": "sample"',
  },
  everything: {
    echo: 'Echo: sample',
    'get-annotated-message': 'successfully',
    'get-resource-links': 'resource links',
    'get-structured-content': 'temperature',
    'get-sum': 'is 2',
    'get-tiny-image': 'image',
  },
};

it.each(Object.entries(USEFUL))(
  'init --try gives useful replies and a green gate on the %s server',
  async (name, replies) => {
    const project = new Folder();
    const command = publishedServer(name);
    const report = await init(project, ['--try', '--', ...command]);
    for (const [tool, part] of Object.entries(replies)) expect(report.row(tool).reply, tool).toContain(part);
    // A graph of one entity is also the result of searching for that entity and of opening it.
    const sameReply = {
      code: 'error-like-reply',
      message: expect.stringContaining('read_graph, search_nodes, open_nodes'),
    };
    expect((await project.bless()).warnings).toMatchObject(name === 'memory' ? [sameReply] : []);
    // The memory server's default store lies beside its code.
    expect(existsSync(join(dirname(command[1]), 'memory.jsonl'))).toBe(false);
  },
  600_000,
);
