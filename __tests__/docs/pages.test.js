import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { configSchema } from '../../src/config/schema.ts';
import { ROOT } from '../support/bundle.js';
import { Folder } from '../support/project.js';

const MOST_WORDS = 16_000;

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const listFiles = (folder, extension, options) =>
  readdirSync(join(ROOT, folder), options)
    .filter((name) => name.endsWith(extension))
    .map((name) => `${folder}/${name}`);

const WRITTEN = listFiles('docs', '.md');
const PAGES = ['README.md', 'CHANGELOG.md', ...WRITTEN, ...listFiles('docs/reference', '.md')];

const readProse = (page) => read(page).replace(/^ *```[^]*?^ *```/gm, '');
const toAnchor = (title) =>
  title
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

function isBroken(link, page) {
  const [file, anchor] = link.split('#');
  const path = file ? join(dirname(page), file) : page;
  if (!existsSync(join(ROOT, path))) return true;
  return (
    anchor !== undefined &&
    !captures(readProse(path), /^#+ (.*)/gm)
      .map(toAnchor)
      .includes(anchor)
  );
}

const listLinks = (page) => captures(readProse(page), /\]\((?!https?:)([^)]+)\)/g);

test(`the written pages have at most ${MOST_WORDS} words, as \`wc -w\` counts them`, () => {
  expect(WRITTEN.flatMap((page) => read(page).match(/\S+/g)).length).toBeLessThanOrEqual(MOST_WORDS);
});

test.each(PAGES)('the links in %s lead somewhere', (page) => {
  expect(listLinks(page).filter((link) => isBroken(link, page))).toEqual([]);
});

test('the links that the product prints lead somewhere', () => {
  // A message names a section by its anchor, or as in "see Forks in docs/workflows.md".
  const LINK = /(?:\bsee ([A-Z][\w ]*) in )?(?<!set\(')\b(docs\/[\w/-]+\.md(?:#[\w-]+)?)/g;
  const links = ['action.yml', ...listFiles('src', '.ts', { recursive: true })]
    .flatMap((file) => [...read(file).matchAll(LINK)])
    .map(([, title, link]) => (title ? `${link}#${toAnchor(title)}` : link));
  expect(links).toContain('docs/workflows.md#forks');
  expect(links.filter((link) => isBroken(link, 'README.md'))).toEqual([]);
});

const examples = PAGES.flatMap((page) =>
  captures(read(page), /^```yaml\n([^]*?)^```/gm).map((text) => [page, text]),
).filter(([, text]) => Object.hasOwn(configSchema.shape, text.match(/^[a-z]+(?=:)/im)?.[0]));

test.each(examples)('the example config in %s is valid', async (_, text) => {
  // `history` reads the whole config and starts nothing.
  const { problems } = await new Folder({ 'lumen-bench.yml': text }).report(['history']);
  expect(problems.filter(({ file }) => file === 'lumen-bench.yml')).toEqual([]);
});
