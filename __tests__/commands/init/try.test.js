import { createServer } from 'node:http';
import { describe, expect, it } from 'vitest';
import { listening } from '../../engine/upstream/support.js';
import { KEY } from '../add/support.js';
import { init, newProject, READ_ONLY, taking, TOY, yamlIn } from './support.js';

const text = { type: 'string' };
const TRY = ['--try', '--no-workflow', ...TOY];
const reasonsOf = ({ rows }) =>
  Object.fromEntries(rows.flatMap(({ id, reason }) => (reason ? [[id, reason]] : [])));

describe('init --try', () => {
  it('takes ids from listings, after a plain init too', async () => {
    const project = newProject({
      get_book: taking(
        { book_id: text },
        { call: ({ book_id }) => ({ 'b-7': 'A tale of lighthouses' })[book_id] ?? 'Error: no such book' },
      ),
      list_books: { ...READ_ONLY, call: '[{"title": "Lighthouses", "id": "b-7"}]' },
    });
    await init(project);
    const report = await init(project, ['--try']);
    expect(report.row('get_book').reply).toBe('A tale of lighthouses');
    const { scenarios, waive } = yamlIn(project);
    expect(waive).toBeNull();
    expect(scenarios.list_books.expect).toEqual({ contains: 'Lighthouses' });
    expect(scenarios.get_book.steps).toEqual([
      { tool: 'list_books', measure: false, save: { book_id: { pattern: expect.any(String) } } },
      { tool: 'get_book', args: { book_id: '${saved.book_id}' }, expect: { contains: 'lighthouses' } },
    ]);
    await project.bless();
    project.edit('tools.mjs', 'A tale of lighthouses', 'A tale of something');
    expect((await project.check(['--only', 'get_book'])).codes).toContain('expectation');
  });

  it("finds scrub rules, waives the rest in the server's words, and covers prompts and resources", async () => {
    const project = newProject({
      inspect: () =>
        `<Actor object at 0x${globalThis.crypto.randomUUID().slice(-12)}> made on ${new Date().toISOString().slice(0, 10)}`,
      think: { ...READ_ONLY, call: '{"thoughtNumber": 1, "branches": []}' },
      get_lint: () => ({ isError: true, content: [{ type: 'text', text: 'Could not find a config file' }] }),
      find_pets: '{"pets": []}',
      wipe: {
        annotations: { readOnlyHint: false },
        call: () => String(globalThis.fs.writeFileSync('wiped', '')),
      },
    });
    project.atStart(`
      const { initialize } = methods;
      Object.assign(methods, {
        initialize: (params) => ({ ...initialize(params), capabilities: { tools: {}, prompts: {}, resources: {} } }),
        'prompts/list': () => ({ prompts: [{ name: 'review', arguments: [{ name: 'text', required: true }] }] }),
        'prompts/get': () => ({ messages: [{ role: 'user', content: { type: 'text', text: 'Review this carefully' } }] }),
        'resources/list': () => ({ resources: [{ uri: 'db://schema', name: 'schema' }] }),
        'resources/templates/list': () => ({ resourceTemplates: [] }),
        'resources/read': ({ uri }) => ({ contents: [{ uri, text: 'orders and customers' }] }),
      });`);
    const report = await init(project, ['--draft', '*', ...TRY]);
    expect(reasonsOf(report)).toEqual({
      get_lint: 'needs a real call (it answered: Could not find a config file)',
      find_pets: 'needs a real call (found nothing: {"pets": []})',
      wipe: 'needs a real call',
    });
    const { scenarios, cover } = yamlIn(project);
    expect(cover).toEqual(['tools', 'prompts', 'resources']);
    expect(scenarios).toMatchObject({
      inspect: { scrub: ['dates', { pattern: expect.stringContaining('0x') }] },
      think: { tool: 'think' },
      'prompt/review': { prompt: 'review', args: { text: 'sample' } },
      'resource/schema': { resource: 'db://schema' },
    });
    await project.bless();
    expect(project.exists('wiped')).toBe(false);
  });

  it('writes to no store and to no app on a local port, and is not fooled by a hidden failure', async () => {
    const requests = [];
    const { port } = await listening(
      createServer(({ method }, response) => response.end(String(requests.push(method)))),
    );
    const project = newProject(
      {
        save_notes: () => String(globalThis.fs.writeFileSync('notes.json', '{}')),
        update_settings: () =>
          fetch(globalThis.fs.readFileSync('address', 'utf8'), { method: 'POST' }).then(String),
        list_tickets: () =>
          fetch('https://api.tickets.test/all').then(String, () => 'Your tickets are up to date'),
      },
      { 'notes.json': 'my notes', address: `http://127.0.0.1:${port}` },
    );
    const report = await init(project, TRY);
    expect([report.summary.drafted, project.read('notes.json'), requests]).toEqual([0, 'my notes', []]);
    expect(report.row('list_tickets').needsRecording).toBe(true);
  });

  it('names the variable that a server missed', async () => {
    const project = newProject();
    project.atStart("console.error('Please set BOT_TOKEN'); process.exit(1);");
    expect((await project.run(['init', ...TRY], { env: { BOT_TOKEN: KEY } })).stderr).toContain(
      'Add --env BOT_TOKEN,',
    );
  });

  it('never gives the real key to a server that fails at start', async () => {
    const project = newProject();
    project.atStart("fs.appendFileSync('keys', process.env.API_KEY); process.exit(1);");
    expect((await project.run(['init', '--env', 'API_KEY', ...TRY], { env: { API_KEY: KEY } })).status).toBe(
      2,
    );
    expect(project.read('keys')).not.toContain(KEY);
  });

  it('starts a server of forty tools four times', async () => {
    const tools = Array.from({ length: 40 }, (_, n) => [
      `get_part_${n}`,
      n % 2 ? `Part number ${n}` : 'Error: no such part',
    ]);
    const project = newProject(Object.fromEntries(tools));
    project.atStart("fs.appendFileSync('starts', '.');");
    expect((await init(project, TRY)).summary.drafted).toBe(20);
    expect(project.read('starts')).toBe('....');
  });
});
