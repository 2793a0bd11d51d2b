import { describe, expect, test } from 'vitest';
import { toSpans } from '../../../src/render/document.ts';
import { causeSentence, clientCauseWords } from '../../../src/render/views/explain/causes.ts';
import { sameEditKey } from '../../../src/render/views/gate/why.ts';
import { tokens } from '../../support/oracle.js';
import { causeOf, explainChange } from './change.js';
import {
  avatar,
  entry,
  imageOf,
  lines,
  prose,
  textBlock,
  times,
  total,
  users,
  withStructured,
  WORDS,
} from './samples.js';

const json = JSON.stringify;
const indented = (value) => json(value, null, 2);
const plain = (words) =>
  toSpans(words)
    .map(({ text }) => text)
    .join('');
const DEFINITION = { kind: 'definition' };
const tool = (description, properties = {}) => ({
  name: 'read',
  description,
  inputSchema: { type: 'object', properties },
});

describe('fields', () => {
  test.each([
    ['compact', json],
    ['indented', indented],
    ['among prose', (value) => `Found these:\n\`\`\`json\n${json(value)}\n\`\`\``],
    ['structured', (value) => ({ content: [], structuredContent: value })],
    ['printed by Python', (value) => json(value).replaceAll('"', "'")],
  ])('names the field that grew, if the JSON is %s', async (_, form) => {
    const cause = await causeOf(form(users()), form(users(avatar)));
    expect(cause.code).toBe('fields');
    expect(cause.fields.changes[0]).toMatchObject({ pointer: '/items/*/avatar_url', state: 'new' });
    expect(total(cause.fields.changes.map(({ delta }) => delta))).toBe(cause.delta);
    expect(cause.diff.hunks[0]).toMatchObject({
      removed: [],
      added: [expect.stringContaining('avatar_url')],
    });
  });

  test('a new object is one field, and a removed field is named too', async () => {
    const before = { name: 'x', legacy: 'some old words' };
    const after = { name: 'x', owner: { login: 'a', links: { self: 'b', html: 'c' } } };
    const { changes } = (await causeOf(json(before), json(after))).fields;
    expect(changes.filter(({ state }) => state !== 'changed')).toMatchObject([
      { pointer: '/owner', state: 'new' },
      { pointer: '/legacy', state: 'removed' },
    ]);
  });

  test("names a definition's description and property", async () => {
    const path = { type: 'string' };
    const worded = await causeOf(tool('Reads.'), tool('Reads a file, and is the best at it.'), DEFINITION);
    expect(worded.fields.changes).toEqual([
      { pointer: '/description', state: 'changed', delta: worded.delta },
    ]);
    const extended = await causeOf(
      tool('', { path }),
      tool('', { path, limit: { type: 'integer' } }),
      DEFINITION,
    );
    expect(extended.fields.changes[0]).toMatchObject({
      pointer: '/inputSchema/properties/limit',
      state: 'new',
    });
  });
});

describe("a hunk's header", () => {
  const string = { type: 'string' };
  const row = (id, more) => ({ id, name: WORDS[id], ...more });

  describe.each([
    ['compact', json],
    ['indented', indented],
  ])('in %s JSON', (_, form) => {
    test.each([
      [
        'two neighbours that both changed',
        { a: 1, b: 'x', z: 0 },
        { a: 2, b: prose.slice(0, 16), z: 0 },
        ['/b', '/a'],
      ],
      [
        'a new field after a changed one',
        { a: 1, z: 0 },
        { a: 2, b: { c: 'some words' }, z: 0 },
        ['/b', '/a'],
      ],
      ['a new last field', { a: { b: 1 } }, { a: { b: 1 }, c: { d: 2 } }, ['/c']],
      ['a renamed field', { a: 1, old: 2, z: 0 }, { a: 1, much_longer_name: 2, z: 0 }, ['/much_longer_name']],
      [
        'a property like its neighbour',
        { p: { a: string } },
        { p: { a: { type: 'null' }, b: string } },
        ['/p/b', '/p/a/type'],
      ],
      ['new records', { rows: [row(0)] }, { rows: [row(0), row(1), row(2)] }, ['/rows/1']],
      ['a removed record', [row(0), row(1), row(2)], [row(0), row(2)], ['/1']],
      [
        'the end of one record and the start of the next',
        [row(0), row(1)],
        [row(0, { name: 'a b c d' }), row(1, { id: 7 })],
        ['/0/name', '/1/id'],
      ],
    ])('names %s', async (_, before, after, places) => {
      const { hunks } = (await causeOf(form(before), form(after))).diff;
      expect(hunks.map(({ place }) => place)).toEqual(places);
    });
  });

  test('names the line of a string, of prose beside JSON, and of a call', async () => {
    const placesOf = async (...change) => (await causeOf(...change)).diff.hunks.map(({ place }) => place);
    expect(await placesOf(json({ text: 'a\nb\nc' }), json({ text: 'a\nnew words\nb\nc' }))).toEqual([
      '/text, line 2',
    ]);
    expect(await placesOf('One\n{"a":1}', 'Two of them\n{"a":2}')).toEqual(['line 1', '/a']);
    expect(await placesOf([prose, 'a\nb'], [prose, 'a\nnew\nb'])).toEqual(['call 2, line 2']);
  });
});

test('of a long line, the diff shows the part that changed', async () => {
  const long = 'word '.repeat(500);
  const added = async (...change) => (await causeOf(...change)).diff.hunks[0].added;
  expect((await added(long, long + long))[0]).toMatch(/^…/);
  expect(await added(`${long}end ${long}`, `${long}NEEDLE end ${long}`)).toEqual([
    expect.stringMatching(/^….{30,50}NEEDLE end.{1,120}…$/),
  ]);
});

describe('one edit on every line', () => {
  const numbered = (from, mark) => lines(25, (index) => `${from + index}${mark}${entry(index)}`);
  const suffixed = prose.replace(/$/gm, ' [ok]');

  test.each([
    [
      'a suffix',
      prose,
      suffixed,
      { lines: 25, of: 25, delta: tokens(suffixed) - tokens(prose), from: '', to: ' [ok]', gutter: false },
    ],
    ['a new gutter', prose, numbered(1, ': '), { lines: 25, from: '', to: '1: ', gutter: true }],
    [
      'a wider gutter under a new heading',
      numbered(1, '|'),
      `# Listing\n${numbered(1, '  |  ')}`,
      { lines: 25, of: 26, from: '1|', to: '1  |  ' },
    ],
    [
      'a gutter before an indent',
      numbered(1, '|    '),
      numbered(1, ' |     ').replace(/^/gm, '   '),
      { from: '1|', to: '   1 | ' },
    ],
    [
      'a gutter inside JSON',
      json({ content: numbered(1, '|') }),
      json({ content: numbered(1, '  |  ') }),
      { gutter: true, lines: 25 },
    ],
  ])('is found for %s', async (_, before, after, everyLine) => {
    expect((await causeOf(before, after)).everyLine).toMatchObject(everyLine);
  });

  test.each([
    ['lines that moved', numbered(1, '|'), numbered(1001, '|')],
    [
      'lines that were rewritten',
      prose,
      lines(25, (index) => `${WORDS[index % 5]} is not ${WORDS[(index * 3) % 4]} at all`),
    ],
  ])('is not found for %s', async (_, before, after) => {
    expect((await causeOf(before, after)).code).toBe('lines');
  });
});

const gallery = (...edges) => ({ content: edges.flatMap((edge) => imageOf(edge, edge).content) });

describe('formatting, channels and media', () => {
  const text = json({ city: 'Zürich 東京', ...users() });
  const audio = (bytes) => ({
    content: [{ type: 'audio', mimeType: 'audio/wav', data: Buffer.alloc(bytes).toString('base64') }],
  });
  const noted = `Note\n${prose}`;

  test.each([
    [['indented-json'], 'with more indentation', text, indented(JSON.parse(text))],
    [['unicode-escapes'], 'more characters written as', text, text.replace('東京', '\\u6771\\u4eac')],
    [['colour-codes'], 'more colour codes', prose, prose.replaceAll('entry', '\x1b[32mentry\x1b[0m')],
    [['double-encoded'], 'now encoded twice', text, json(text)],
    [['new-copy'], 'a new structuredContent copy', text, withStructured(text, JSON.parse(text))],
    [
      ['appeared'],
      'the reply now has structuredContent',
      prose,
      withStructured(prose, { cursor: 'next-page' }),
    ],
    [['vanished'], 'structuredContent is gone', withStructured(prose, { content: prose }), prose],
    [
      ['lines', 'follows-text'],
      '1 line was added',
      withStructured(prose, { content: prose }),
      withStructured(noted, { content: noted }),
    ],
    [['media'], '1 media block of 30 bytes became 1 media block of 90 bytes', audio(30), audio(90)],
    [
      ['media'],
      'an image of 800×600 pixels became an image of 1600×1200 pixels',
      imageOf(800, 600),
      imageOf(1600, 1200),
    ],
    [
      ['media'],
      'images of 200×200, 100×100 pixels became 7 media blocks with images of 900×900, 100×100 pixels',
      gallery(...times(6, () => 100), 200),
      gallery(...times(6, () => 100), 900),
    ],
  ])('%j reads "%s"', async (codes, words, before, after) => {
    const explanation = await explainChange(before, after);
    expect(explanation.causes.map(({ code }) => code)).toEqual(codes);
    expect(plain(causeSentence(explanation, 'comment'))).toContain(words);
  });

  test('text that moved from one step to another is shown', async () => {
    const { causes, sameCost } = await explainChange([`${prose}\nextra`, prose], [prose, `${prose}\nextra`]);
    expect(causes).toEqual([]);
    expect(sameCost.hunks.map(({ place }) => place).sort()).toEqual(['call 1, line 26', 'call 2, line 26']);
  });
});

describe('rows are alike', () => {
  const keyOf = async (id, [before, after], options) =>
    sameEditKey(await explainChange(before, after, { ...options, id }));
  const described = (before, after) => [tool(before), tool(after)];
  const replies = (before, after) => [json(before), json(after)];
  const marked = (text, more = '') => [text, text.replace(/$/gm, ' | ✓ |') + more];
  const spaced = (spacing) => [prose, prose.replace(/$/gm, spacing)];
  const otherProse = lines(30, (index) => `${WORDS[index % 5]} and ${index}`);
  const tip =
    '\nTip: pass a range to read only a part of the file, which costs far fewer tokens than all of it';

  test.each([
    [
      true,
      'one sentence was put before two descriptions',
      described('Prints.', 'Prefer this. Prints.'),
      described('Lists.', 'Prefer this. Lists.'),
      DEFINITION,
    ],
    [
      false,
      'two descriptions grew by other words',
      described('Prints.', 'Prints a page.'),
      described('Lists.', 'Lists all files.'),
      DEFINITION,
    ],
    [
      false,
      'one property was added with other descriptions',
      [tool(''), tool('', { n: { description: 'A count' } })],
      [tool(''), tool('', { n: { description: 'The name' } })],
      DEFINITION,
    ],
    [
      true,
      'one field was added with other values',
      replies({ a: 1 }, { a: 1, url: 'https://a.test/one' }),
      replies({ b: 2 }, { b: 2, url: 'https://b.test/two' }),
    ],
    [
      false,
      'only the largest new field is the same',
      replies({ a: 1 }, { a: 1, url: prose }),
      replies({ a: 1 }, { a: 1, url: prose, note: 'x' }),
    ],
    [
      false,
      'one field grew by other words',
      replies({ a: 'x' }, { a: 'x and one' }),
      replies({ a: 'x' }, { a: 'x or else two' }),
    ],
    [true, 'one line was added at other places', ['a\nb', 'a\nTip\nb'], ['c\nd', 'Tip\nc\nd']],
    [false, 'other lines were added', ['a\nb', 'a\nTip\nb'], ['a\nb', 'a\nWarning\nb']],
    [
      true,
      'images grew by the same dimensions',
      [imageOf(100, 100), imageOf(200, 200)],
      [imageOf(100, 100), imageOf(200, 200)],
    ],
    [
      false,
      'images grew by other dimensions',
      [imageOf(100, 100), imageOf(200, 200)],
      [imageOf(100, 100), imageOf(300, 300)],
    ],
    [
      false,
      'other numbers of one image were added',
      [gallery(...times(6, () => 100)), gallery(...times(7, () => 100))],
      [gallery(...times(6, () => 100)), gallery(...times(9, () => 100))],
    ],
    [true, 'every line of two texts got one suffix', marked(prose), marked(otherProse)],
    [true, 'both also got one new line', marked(prose, tip), marked(otherProse, tip)],
    [false, 'only one of them also got a new line', marked(prose, tip), marked(otherProse)],
    [false, 'every line got tabs in one text and spaces in the other', spaced('\t\t\t'), spaced('    ')],
  ])('is %s if %s', async (isAlike, _, first, second, options) => {
    expect((await keyOf('first', first, options)) === (await keyOf('second', second, options))).toBe(isAlike);
  });
});

describe("a client's cause", () => {
  const hits = times(100, (index) => `src/file${index}.ts:1`);
  const embedded = { content: [{ type: 'resource', resource: { uri: 'file:///a.txt', text: prose } }] };
  const quoted = (mark) => lines(40, (index) => `${mark}${WORDS[index % 5]}${mark}\t${mark}x${mark}`);

  test.each([
    [
      'gemini-cli',
      '100 blocks in place of 1',
      hits.join('\n'),
      { content: hits.map((hit) => textBlock(hit)) },
    ],
    [
      'gemini-cli',
      '1 block in place of 100',
      { content: hits.map((hit) => textBlock(hit)) },
      hits.join('\n'),
    ],
    [
      'gemini-cli',
      '100 blocks in place of 1',
      hits.slice(5).join('\n'),
      { content: hits.map((hit) => textBlock(hit)) },
    ],
    ['vercel-ai', 'resource blocks in place of text', prose, embedded],
    ['langchain', 'resource blocks in place of text', prose, embedded],
    [
      'codex-script',
      "it sends the blocks' _meta",
      prose,
      { content: [textBlock(prose, { _meta: { hits } })] },
    ],
    ['codex', 'it sends structuredContent in place of the text', prose, withStructured(prose, { count: 25 })],
    ['codex-script', 'it sends both the text and structuredContent', prose, withStructured(prose, { prose })],
    [
      'gemini-cli',
      'it sends an error in a form of its own',
      prose,
      { isError: true, content: [textBlock(prose)] },
    ],
    ['codex-script', 'it does not send this media as an attachment', imageOf(100, 100), imageOf(900, 900)],
    [
      'codex-script',
      'it sends the text inside JSON, where quotes and line breaks are escaped',
      quoted("'"),
      quoted('"'),
    ],
  ])('for %s is "%s"', async (client, words, before, after) => {
    const { clients } = await explainChange(before, after, { clients: [client] });
    expect(clients.map((cause) => plain(clientCauseWords(cause)))).toEqual([words]);
  });

  test('is not given if the client moved as returned did', async () => {
    const explanation = await explainChange(prose, `${prose}\n${prose}`, {
      clients: ['codex', 'gemini-cli'],
    });
    expect(explanation.clients).toBeUndefined();
  });
});
