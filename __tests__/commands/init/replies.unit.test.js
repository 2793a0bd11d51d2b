import { describe, expect, it } from 'vitest';
import { clockRulesFor, expectFor, flawOf } from '../../../src/commands/init/try/reply.js';
import { fitOf, GOOD_FIT, valueOfferedIn, valuesIn } from '../../../src/commands/init/try/values.js';

const reply = (text) => (typeof text === 'string' ? { content: [{ type: 'text', text }] } : text);

function bestFor(tool, name, source, text, kind = 'name') {
  const fit = (found) => fitOf({ name, kind }, { name: tool }, found, { name: source });
  const [best] = valuesIn(reply(text)).sort((a, b) => fit(b) - fit(a));
  return best && fit(best) >= GOOD_FIT ? best : undefined;
}

describe('the value that a reply gives to another tool', () => {
  it.each([
    ['get_note', 'note_id', 'list_notes', '[{"title": "Milk", "id": "n-7"}]', 'n-7'],
    ['get_note', 'id', 'list_notes', '[{"id":12,"title":"Milk"}]', '12'],
    ['get_note', 'id', 'search', '{"noteId": "n-7"}', 'n-7'],
    ['read_output', 'outputId', 'pack', 'Packed.\n{\n  "outputId": "ab12"\n}', 'ab12'],
    ['read_output', 'outputId', 'pack', '**Output ID:** `ab12`', 'ab12'],
    ['describe_table', 'table_name', 'list_tables', "[{'name': 'people'}]", 'people'],
    ['describe_table', 'table', 'schema', '{"tables": ["people", "pets"]}', 'people'],
    ['get_component', 'name', 'list_components', '# Components\n\n- **Button**: a button\n- Card', 'Button'],
    ['get_component', 'component', 'list_components', 'Accordion\nButton', 'Accordion'],
    ['get_component', 'component', 'list_components', '["Date Picker"]', 'Date Picker'],
    ['get_doc', 'route', 'list_routes', '- [Forms](web/forms.txt): about forms', 'web/forms.txt'],
    ['get_task', 'taskId', 'create_task', 'Created task t42.', 't42'],
    ['get_task', 'taskId', 'add_task', 'Stored with ID 9f3c1.', '9f3c1'],
    ['get_issue', 'id', 'list_issues', '#17 Crash on start', '17'],
  ])('for %s(%s) is found in what %s says: %j', (tool, name, source, text, value) => {
    const found = bestFor(tool, name, source, text);
    expect(found.value).toBe(value);
    expect(new RegExp(found.save.pattern, 'm').exec(text)[1]).toBe(value);
  });

  it('is saved by a pointer if the reply is structured', () => {
    const result = { content: [], structuredContent: { notes: [{ id: 7 }] } };
    expect(bestFor('get_note', 'id', 'list_notes', result, 'number')).toMatchObject({
      value: 7,
      save: '/structuredContent/notes/0/id',
    });
  });

  it.each([
    ['get_note', 'note_id', 'list_users', '[{"id": "u-1"}]', 'name'],
    ['get_note', 'id', 'list_notes', '[{"id": "n-7"}]', 'number'],
    ['query', 'table_name', 'list_tables', '[{"name": "a; DROP TABLE b"}]', 'table'],
  ])('for %s(%s) is not taken from what %s says: %j', (...given) => {
    expect(bestFor(...given)).toBeUndefined();
  });

  it.each([
    ['mode must be one of: "fast", "slow"', 'fast'],
    ['Unknown topic. Available topics:\n- routing\n- forms', 'routing'],
    ['No such component. Did you mean Button?', 'Button'],
    ['Invalid input', undefined],
  ])('may be offered by the error %j', (error, value) => {
    expect(valueOfferedIn(error)).toBe(value);
  });
});

describe('a reply that was tried', () => {
  const image = { content: [{ type: 'image', mimeType: 'image/png', data: 'AAAA' }] };

  it.each([
    [{ ...reply('No such order'), isError: true }, 'failed'],
    ['Error: no such table: orders', 'failed'],
    ['undefined existiert nicht', 'failed'],
    ['[]', 'empty'],
    ['{"query":"sample","hits":[]}', 'empty'],
    ['No matching notes found.', 'empty'],
    ['Found 0 results', 'empty'],
    ['These are the changes:\n', 'empty'],
    ['### Result\n', 'empty'],
    ['### Result\nTotal messages: 0', 'empty'],
    ['', 'empty'],
    ['[{"name":"a","tags":[]}]', undefined],
    ['Notes: 3', undefined],
    ['0', undefined],
    [image, undefined],
  ])('%j has the flaw %s', (result, flaw) => {
    expect(flawOf(reply(result))).toBe(flaw);
  });

  it.each([
    ['[{"id":1,"name":"Ada"},{"id":2,"name":"Brian"}]', { contains: 'Brian' }],
    ['sample deadbeef1234 stored', { contains: 'stored' }],
    ['3', { contains: '3' }],
    [image, { json: { '/content/0/type': 'image' } }],
  ])('%j is expected to keep %j', (result, expected) => {
    expect(expectFor(reply(result), '{"title":"sample"}')).toEqual(expected);
  });

  it.each([
    ['Due on 2030-05-06', ['dates']],
    ['Due on 2030-05-07', []],
    ['Found 3 files in 0ms', ['durations']],
    [`at ${Date.UTC(2030, 4, 6) / 1000}`, [expect.objectContaining({ with: '1000000000' })]],
    ['at 1400000000', []],
    ['{"elapsedMs": 0}', [expect.objectContaining({ with: '1' })]],
  ])('%j depends on the clock by the rules %j', (text, rules) => {
    expect(clockRulesFor(reply(text), Date.UTC(2030, 4, 6, 12))).toEqual(rules);
  });
});
