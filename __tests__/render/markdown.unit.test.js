import fc from 'fast-check';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { expect, test } from 'vitest';
import { fittedMarkdown } from '../../src/render/fit.js';
import { markdownText } from '../../src/render/markdown.js';
import { oneLine } from '../../src/render/plain-text.js';

const PIECES = String.raw`| \ \| * ** _ ~~ $ # #1 @ @name name - + --- = > 1. 1) ! [ ] [x] (x) [^1] < <b> </details> <!-- --> & &amp; : :tada: http ://a.b www .a.b a@b.c ::x:: ##[x]`;
const text = fc
  .array(fc.constantFrom(...PIECES.split(' '), '`', '```', ' ', '    ', '\n', '\r', '\t'), {
    minLength: 1,
    maxLength: 5,
  })
  .map((parts) => parts.join(''));
const line = fc.array(fc.record({ text, code: fc.boolean() }), { minLength: 1, maxLength: 3 });

const examples = ['@_', 'a@.b.c', '_www.a.b', '#'].map((text) => [[{ text, code: false }]]);

const END = { type: 'paragraph', text: 'end' };
const PLACES = {
  paragraph: [(text) => ({ type: 'paragraph', text }), ''],
  heading: [(text) => ({ type: 'heading', text }), 'h4'],
  item: [(text) => ({ type: 'list', items: [{ text }] }), 'ul li'],
  cell: [
    (text) => ({ type: 'table', columns: [{ title: '' }], rows: [[text]] }),
    'table thead tr th tbody tr td',
  ],
  summary: [(summary) => ({ type: 'fold', summary, blocks: [] }), 'details summary'],
};

function rendered(...blocks) {
  const options = { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] };
  return micromark(markdownText({ blocks }), options);
}

const ENTITIES = { lt: '<', gt: '>', quot: '"', amp: '&' };
const withoutTags = (html) =>
  html.replace(/<[^>]*>/g, '').replace(/&(lt|gt|quot|amp);/g, (_, name) => ENTITIES[name]);
const printed = (text) => text.replace(/[\s\u200b]/g, '');
const tagsOf = (html) => [...html.matchAll(/<(?!\/|p>|code[ >])([^ >]+)/g)].map(([, name]) => name).join(' ');

test.for(Object.keys(PLACES))(
  'any text in a %s is read back whole, and makes no element, mention or reference',
  (place) => {
    const [block, tags] = PLACES[place];
    const property = fc.property(line, (spans) => {
      const html = rendered(block(spans), END);
      expect(tagsOf(html)).toBe(tags);
      expect(printed(withoutTags(html))).toBe(
        printed(`${spans.map((span) => oneLine(span.text)).join('')}end`),
      );
      expect(withoutTags(html.replace(/<code>.*?<\/code>/g, ' '))).not.toMatch(/@\w|#\d|:\w+:/);
    });
    fc.assert(property, { seed: 4, numRuns: 600, examples });
  },
);

test('no text leaves a code block', () => {
  const property = fc.property(text, (detail) => {
    const html = rendered(
      { type: 'list', items: [{ text: 'a', detail }] },
      { type: 'code', text: detail },
      END,
    );
    expect(tagsOf(html)).toBe('ul li pre pre');
    expect(html).toMatch(/<p>end<\/p>\n$/);
  });
  fc.assert(property, { seed: 4, numRuns: 300 });
});

test('a document is cut to any limit from its folds up, and keeps its first problem and its end', () => {
  const many = (name) => Array.from({ length: 200 }, (_, index) => `${name} ${index}`);
  const table = (name) => ({
    type: 'table',
    columns: [{ title: 'id' }],
    rows: many(name).map((cell) => [cell]),
  });
  const blocks = [
    { type: 'verdict', verdict: 'fail', text: 'verdict' },
    { type: 'list', items: many('problem').map((text) => ({ text })) },
    table('changed'),
    { type: 'fold', summary: 'rest', blocks: [table('same')] },
    END,
  ];
  const kept = (limit) => {
    const markdown = fittedMarkdown({ blocks }, ({ length }) => length <= limit, {
      type: 'paragraph',
      text: 'cut',
    });
    expect(markdown.length).toBeLessThanOrEqual(limit);
    expect(markdown).toMatch(/verdict[^]*problem 0[^]*end\n$/);
    return ['problem', 'changed', 'same'].map((name) => markdown.split(`${name} `).length - 1);
  };
  const some = expect.toSatisfy((count) => count > 10 && count < 200);
  expect([9000, 7000, 4000, 1500, 120].map(kept)).toEqual([
    [200, 200, 200],
    [200, 200, some],
    [200, some, 0],
    [some, 10, 0],
    [expect.any(Number), 0, 0],
  ]);
});
