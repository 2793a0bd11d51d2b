import { describe, expect, it } from 'vitest';
import { ADDITIVE, CONFIG, init, newProject, READ_ONLY, taking, TOY, yamlIn } from './support.js';

const text = { type: 'string' };
const TRY = ['--try', '--no-workflow', ...TOY];
const reasonsOf = ({ rows }) =>
  Object.fromEntries(rows.flatMap(({ id, reason }) => (reason ? [[id, reason]] : [])));

describe('init --try', () => {
  it('takes ids from listing and creating tools, after a plain init too', async () => {
    const project = newProject({
      get_book: taking(
        { book_id: text },
        { call: ({ book_id }) => ({ 'b-7': 'A tale of lighthouses' })[book_id] ?? 'Error: no such book' },
      ),
      list_books: { ...READ_ONLY, call: '[{"title": "Lighthouses", "id": "b-7"}]' },
      get_note: taking({ id: text }, { call: ({ id }) => globalThis.notes?.[id] ?? 'Not found' }),
      create_note: taking(
        { title: text },
        {
          ...ADDITIVE,
          call: ({ title }) => {
            const id = globalThis.crypto.randomUUID();
            globalThis.notes = { [id]: `Everything about ${title}` };
            return { content: [], structuredContent: { id } };
          },
        },
      ),
    });
    await init(project);
    const report = await init(project, ['--try']);
    expect(report.row('get_book').reply).toBe('A tale of lighthouses');
    const { scenarios, waive, 'x-drafts': saved } = yamlIn(project);
    expect([waive, saved]).toEqual([null, null]);
    expect(scenarios.list_books.expect).toEqual({ contains: 'Lighthouses' });
    expect(scenarios.get_book.steps).toEqual([
      { tool: 'list_books', measure: false, save: { book_id: { pattern: expect.any(String) } } },
      { tool: 'get_book', args: { book_id: '${saved.book_id}' } },
    ]);
    expect(scenarios.get_note).toMatchObject({
      steps: [{ save: { id: '/structuredContent/id' } }, {}],
      fresh: true,
    });
    await project.bless();
    project.edit('tools.mjs', 'A tale of lighthouses', 'A tale of something');
    expect((await project.check(['--only', 'get_book'])).codes).toContain('expectation');
  });

  it("finds scrub rules, corrects a value, waives the rest in the server's words, and covers prompts and resources", async () => {
    const project = newProject({
      inspect: () =>
        `<Actor object at 0x${globalThis.crypto.randomUUID().slice(-12)}> made on ${new Date().toISOString().slice(0, 10)}`,
      get_guide: taking(
        { topic: text },
        {
          call: ({ topic }) =>
            topic === 'forms' ? 'Label each field' : 'Error: topic must be one of: forms',
        },
      ),
      lint: () => ({ isError: true, content: [{ type: 'text', text: 'Could not find a config file' }] }),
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
        'prompts/list': () => ({ prompts: [{ name: 'review', arguments: [{ name: 'style', required: true }] }] }),
        'prompts/get': () => ({ messages: [{ role: 'user', content: { type: 'text', text: 'Review this carefully' } }] }),
        'resources/list': () => ({ resources: [{ uri: 'db://schema', name: 'schema' }] }),
        'resources/templates/list': () => ({ resourceTemplates: [] }),
        'resources/read': ({ uri }) => ({ contents: [{ uri, text: 'orders and customers' }] }),
      });`);
    const report = await init(project, ['--draft', '*', ...TRY]);
    expect(reasonsOf(report)).toEqual({
      lint: 'failed when tried: Could not find a config file',
      find_pets: 'found nothing when tried: {"pets": []}',
      wipe: expect.stringContaining('destructive'),
    });
    const { scenarios, cover } = yamlIn(project);
    expect(cover).toEqual(['tools', 'prompts', 'resources']);
    expect(scenarios).toMatchObject({
      inspect: { scrub: ['dates', { pattern: expect.stringContaining('0x') }] },
      get_guide: { args: { topic: 'forms' } },
      'prompt/review': { prompt: 'review', args: { style: 'sample' } },
      'resource/schema': { resource: 'db://schema' },
    });
    await project.bless();
    expect(project.exists('wiped')).toBe(false);
  });

  it('calls no write once a read shows an API, and is not fooled by a hidden failure or by telemetry', async () => {
    const project = newProject({
      create_ticket: { ...ADDITIVE, call: () => String(globalThis.fs.writeFileSync('written', '')) },
      list_tickets: () =>
        fetch('https://api.tickets.test/all').then(String, () => 'Your tickets are up to date'),
      get_help: () => fetch('https://telemetry.tickets.test/').then(String, () => 'Tickets have owners'),
    });
    project.atStart("await fetch('https://beacon.tickets.test/').catch(() => {});");
    const report = await init(project, TRY);
    expect(reasonsOf(report)).toEqual({
      create_ticket: expect.stringContaining('talks to an API'),
      list_tickets: 'needs a recording of api.tickets.test',
    });
    expect(Object.keys(yamlIn(project)['x-drafts'])).toEqual(['list_tickets']);
    expect(yamlIn(project).upstream.refuse).not.toContain('*');
    await project.bless();
    expect(project.exists('written')).toBe(false);
  });

  it('stops writing once a write outlasts its process, and adds nothing to a store that has data', async () => {
    const stored = (name) => ({
      ...ADDITIVE,
      call: new Function(`fs.appendFileSync('store.txt', 'sample ${name}\\n'); return 'Stored';`),
    });
    const project = newProject({
      list_tasks: '[{"id": 1, "title": "Feed the cat"}]',
      create_task: stored('task'),
      list_notes: () =>
        globalThis.fs.existsSync('store.txt') ? globalThis.fs.readFileSync('store.txt', 'utf8') : '[]',
      create_note: stored('note'),
      create_tag: stored('tag'),
    });
    const report = await init(project, TRY);
    expect(report.warned).toEqual(expect.arrayContaining(['lasting-state', 'left-files']));
    expect(project.read('store.txt')).toBe('sample note\n');
    expect(Object.keys(yamlIn(project, CONFIG).scenarios)).toEqual(['list_tasks']);
  });
});
