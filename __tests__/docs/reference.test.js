import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { load } from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { PROBLEM_CODES } from '../../src/report/common.ts';
import { ROOT } from '../support/bundle.js';
import { Folder } from '../support/project.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const sorted = (values) => [...new Set(values)].sort();
const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const blocks = (page, language) =>
  captures(read(page), new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, 'gm'));

/** The names in the first column of the tables under a heading. */
function tabled(page, heading) {
  const section = read(page)
    .split(/^#+ /m)
    .find((text) => text.startsWith(`${heading}\n`));
  return sorted(captures(section, /^\| (.*?) \|/gm).flatMap((cell) => captures(cell, /`([^` ]+)[^`]*`/g)));
}

test('inputs and outputs', () => {
  const { inputs, outputs } = load(read('action.yml'));
  expect(tabled('docs/action.md', 'Inputs')).toEqual(sorted(Object.keys(inputs)));
  expect(tabled('docs/action.md', 'Outputs')).toEqual(sorted(Object.keys(outputs)));
});

test('problem codes', () => {
  expect(tabled('docs/gate.md', 'Problems')).toEqual(sorted(PROBLEM_CODES));
});

describe('commands and flags', () => {
  const PAGE_OF = { check: 'gate', bless: 'gate', meter: 'ledger', record: 'upstream', report: 'action' };
  const SHARED = ['--config', '--format', '--output', '--help'];
  const help = async (...command) => (await new Folder().run([...command, '--help'])).stdout;
  const commands = async () =>
    captures((await help()).split('Commands:')[1], /^ {2}([a-z]+)/gm).filter((name) => name !== 'help');

  test("the README's table names every command", async () => {
    expect(tabled('README.md', 'Commands')).toEqual(sorted(await commands()));
  });

  test('each page names the flags of its commands, and no others', async () => {
    const flags = {};
    for (const command of await commands()) {
      const page = `docs/${PAGE_OF[command] ?? command}.md`;
      flags[page] = [
        ...(flags[page] ?? SHARED),
        ...captures(await help(command), /^ {2}(?:-\w, )?(--[a-z-]+)/gm),
      ];
    }
    for (const [page, real] of Object.entries(flags)) {
      // Code spans that start with a flag, or with one of our commands.
      const spans = captures(read(page), /`((?:--|lumen-bench )[^`\n]*)`/g);
      const named = spans.flatMap((span) => captures(span, /(--[a-z][a-z-]*)/g));
      const inTables = captures(read(page), /^\| (`--.*?) \|/gm).flatMap((cell) =>
        captures(cell, /`(--[a-z][a-z-]*)/g),
      );
      expect(
        real.filter((flag) => ![...named, ...SHARED].includes(flag)),
        `missing from ${page}`,
      ).toEqual([]);
      expect(
        inTables.filter((flag) => !real.includes(flag)),
        `unknown in ${page}`,
      ).toEqual([]);
    }
  });
});

describe('config keys', () => {
  const schema = JSON.parse(read('lumen-bench.schema.json'));
  const keysOf = (node) => sorted(Object.keys(node.properties));
  const scenario = schema.properties.scenarios.anyOf[0].additionalProperties;
  const everyKey = (node) =>
    typeof node === 'object' && node
      ? [...Object.keys(node.properties ?? {}), ...Object.values(node).flatMap(everyKey)]
      : [];

  test('the tables hold exactly the real ones', () => {
    expect(tabled('docs/config.md', 'Top-level keys')).toEqual(keysOf(schema));
    expect(tabled('docs/config.md', 'Scenarios')).toEqual(keysOf(scenario));
    expect(tabled('docs/config.md', 'Expectations')).toEqual(keysOf(scenario.properties.expect));
    expect(
      sorted([...tabled('docs/config.md', 'Steps'), 'tool', 'prompt', 'resource', 'args', 'expect', 'pin']),
    ).toEqual(keysOf(scenario.properties.steps.items));
    expect(tabled('docs/config.md', 'Limits')).toEqual(keysOf(schema.properties.limits));
    expect(tabled('docs/servers.md', 'Servers')).toEqual(keysOf(schema.properties.server));
  });

  test.each(['fixtures', 'upstream', 'corpus', 'ledger', 'trial', 'economics'])(
    'every key under %s is on its page',
    (section) => {
      const named = [
        ...blocks(`docs/${section}.md`, 'yaml'),
        ...captures(read(`docs/${section}.md`).replace(/^```[^]*?^```/gm, ''), /`([^`\n]+)`/g),
      ];
      const words = new Set(named.flatMap((text) => text.split(/\W+/)));
      // A corpus scenario is a scenario, whose keys have their own page.
      for (const key of section === 'corpus' ? everyKey(scenario) : []) words.add(key);
      expect(sorted(everyKey(schema.properties[section])).filter((key) => !words.has(key))).toEqual([]);
    },
  );

  const examples = PAGES.flatMap((page) => blocks(page, 'yaml').map((text) => [page, text])).filter(
    ([, text]) => Object.keys(schema.properties).some((key) => text.match(/^[a-z]+(?=:)/m)?.[0] === key),
  );
  test.each(examples)('the example config in %s is valid', async (_, text) => {
    // `history` reads the whole config and starts nothing.
    const { problems } = await new Folder({ 'lumen-bench.yml': text }).report(['history']);
    expect(problems.filter(({ file }) => file === 'lumen-bench.yml')).toEqual([]);
  });
});

test.each(PAGES)('the links in %s lead somewhere', (page) => {
  const anchorsOf = (path) =>
    captures(read(path), /^#+ (.*)/gm).map((title) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const isBroken = (link) => {
    const [file, anchor] = link.split('#');
    const path = file ? join(dirname(page), file) : page;
    return !existsSync(join(ROOT, path)) || (anchor !== undefined && !anchorsOf(path).includes(anchor));
  };
  expect(captures(read(page), /\]\((?!https?:)([^)]+)\)/g).filter(isBroken)).toEqual([]);
});
