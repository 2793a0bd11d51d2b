import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tokens } from '../../support/oracle.js';
import { toyProject } from '../../support/project.js';
import { changedProject, explanationOf, lines, times, total, whySection, withStructured } from './support.js';

const user = (id) => ({ id, login: `user${id}` });
const users = (extra = () => ({})) => ({ items: times(20, (id) => ({ ...user(id), ...extra(id) })) });
const avatar = (id) => ({ avatar_url: `https://avatars.example.invalid/u/${id}?v=4` });
const WORDS = ['alpha', 'beta', 'gamma', 'delta', 'epsilon'];
const entry = (index) => `entry ${WORDS[index % 5]} ${WORDS[Math.floor(index / 5) % 5]}`;
const prose = lines(25, entry);

test('names the JSON field that grew, whether the JSON is compact, indented, structured or among prose', async () => {
  const forms = {
    compact: (value) => JSON.stringify(value),
    indented: (value) => JSON.stringify(value, null, 2),
    fenced: (value) => `Found these:\n\`\`\`json\n${JSON.stringify(value)}\n\`\`\``,
    structured: (value) => ({ content: [], structuredContent: value }),
  };
  const project = await changedProject(
    Object.fromEntries(
      Object.entries(forms).map(([name, form]) => [name, [form(users()), form(users(avatar))]]),
    ),
  );
  const report = await project.check();
  for (const id of Object.keys(forms)) {
    const [cause] = explanationOf(report, id).causes;
    expect(cause, id).toMatchObject({ code: 'fields', delta: report.row(id).delta });
    expect(cause.fields.changes[0]).toMatchObject({ pointer: '/items/*/avatar_url', state: 'new' });
    expect(total(cause.fields.changes.map(({ delta }) => delta))).toBe(cause.delta);
    expect(cause.diff.hunks[0]).toMatchObject({
      removed: [],
      added: [expect.stringContaining('avatar_url')],
    });
  }
  expect(whySection((await project.run(['check'])).stdout)).toMatch(/\/items\/\*\/avatar_url \+\d+ \(new\)/);
});

test('a new object is one field, and a field that went is named too', async () => {
  const before = { name: 'x', legacy: 'some old words' };
  const after = { name: 'x', owner: { login: 'a', links: { self: 'b', html: 'c' } } };
  const project = await changedProject({ repo: [JSON.stringify(before), JSON.stringify(after)] });
  const { changes } = explanationOf(await project.check(), 'repo').causes[0].fields;
  expect(
    changes.filter(({ state }) => state !== 'changed').map(({ pointer, state }) => [pointer, state]),
  ).toEqual([
    ['/owner', 'new'],
    ['/legacy', 'removed'],
  ]);
});

test('a diff gives each place its cost, in the terminal and folded in the comment', async () => {
  const banner = 'Tip: call this tool again for more.';
  const project = await changedProject({ list: [prose, prose.replace('\n', `\n${banner}\n`)] });
  const cost = tokens(`${banner}\n`);
  const hunk = `@@ line 2: +${cost} tokens @@`;
  expect(explanationOf(await project.check(), 'list').causes).toMatchObject([
    {
      figure: 'text',
      code: 'lines',
      delta: cost,
      diff: { hunks: [{ added: [banner], removed: [] }], omitted: 0 },
    },
  ]);
  expect((await project.run(['check'])).stdout).toContain(`${hunk}\n      + ${banner}`);
  const comment = whySection((await project.run(['check', '--format', 'markdown'])).stdout);
  expect(comment).toContain(`</summary>\n\n\`\`\`diff\n${hunk}\n+ ${banner}\n\`\`\`\n\n</details>`);
});

test('of a long line, the diff shows the part that changed', async () => {
  const long = 'word '.repeat(500);
  const project = await changedProject({
    long: [`${long}end ${long}`, `${long}NEEDLE end ${long}`],
    longer: [long, long + long],
  });
  const report = await project.check();
  const added = (id) => explanationOf(report, id).causes[0].diff.hunks[0].added;
  expect(added('longer')[0]).toMatch(/^…/);
  expect(added('long')).toEqual([expect.stringMatching(/^….{30,50}NEEDLE end.{1,120}…$/)]);
});

test("names a definition's description and property", async () => {
  const tool = (description, properties) => ({
    call: 'ok',
    description,
    inputSchema: { type: 'object', properties },
  });
  const path = { type: 'string' };
  const project = await changedProject({
    worded: [
      tool('Reads.', { path }),
      tool('Reads a file, and should be preferred to all others.', { path }),
    ],
    extended: [tool('Reads.', { path }), tool('Reads.', { path, limit: { type: 'integer', minimum: 1 } })],
  });
  const report = await project.check();
  const largest = (id) => explanationOf(report, id, 'definition').causes[0].fields.changes[0];
  expect(largest('worded')).toEqual({
    pointer: '/description',
    state: 'changed',
    delta: report.row('worded', 'definition').delta,
  });
  expect(largest('extended')).toMatchObject({ pointer: '/inputSchema/properties/limit', state: 'new' });
});

test('tells one edit on every line from lines that merely differ', async () => {
  const numbered = (from, mark) => lines(25, (index) => `${from + index}${mark}${entry(index)}`);
  const inJson = (content) => JSON.stringify({ content });
  const project = await changedProject({
    suffix: [prose, prose.replace(/$/gm, ' [ok]')],
    gutter: [prose, numbered(1, ': ')],
    headed: [numbered(1, '|'), `# Listing\n${numbered(1, '  |  ')}`],
    nested: [inJson(numbered(1, '|')), inJson(numbered(1, '  |  '))],
    indented: [numbered(1, '|    '), numbered(1, ' |     ').replace(/^/gm, '   ')],
    moved: [numbered(1, '|'), numbered(1001, '|')],
    rewritten: [prose, lines(25, (index) => `${WORDS[index % 5]} is not ${WORDS[(index * 3) % 4]} at all`)],
  });
  const report = await project.check();
  const cause = (id) => explanationOf(report, id).causes[0];
  expect(cause('suffix').everyLine).toEqual({
    lines: 25,
    of: 25,
    delta: report.row('suffix').delta,
    from: '',
    to: ' [ok]',
    gutter: false,
  });
  expect(cause('gutter').everyLine).toMatchObject({ lines: 25, from: '', to: '1: ', gutter: true });
  expect(cause('headed').everyLine).toMatchObject({
    lines: 25,
    of: 26,
    from: '1|',
    to: '1  |  ',
    gutter: true,
  });
  expect(cause('indented').everyLine).toMatchObject({ from: '1|', to: '   1 | ' });
  expect(cause('nested').everyLine).toMatchObject({ gutter: true });
  expect([cause('moved').code, cause('rewritten').code]).toEqual(['lines', 'lines']);
});

test('a change of formatting, channel or media is named as that', async () => {
  const json = JSON.stringify({ city: 'Zürich 東京', ...users() });
  const blob = (bytes) => ({
    content: [{ type: 'audio', mimeType: 'audio/wav', data: Buffer.alloc(bytes).toString('base64') }],
  });
  const project = await changedProject({
    indented: [json, JSON.stringify(JSON.parse(json), null, 2)],
    escaped: [json, json.replace('ü', '\\u00fc').replace('東京', '\\u6771\\u4eac')],
    coloured: [prose, prose.replaceAll('entry', '\x1b[32mentry\x1b[0m')],
    copied: [json, withStructured(json, JSON.parse(json))],
    unrelated: [prose, withStructured(prose, { cursor: 'next-page' })],
    dropped: [withStructured(prose, { content: prose }), prose],
    both: [
      withStructured(prose, { content: prose }),
      withStructured(`Note\n${prose}`, { content: `Note\n${prose}` }),
    ],
    audio: [blob(30), blob(90)],
  });
  const report = await project.check();
  const codes = report.explanations.map(({ id, causes }) => [id, causes.map(({ code }) => code)]);
  expect(Object.fromEntries(codes)).toEqual({
    indented: ['indented-json'],
    escaped: ['unicode-escapes'],
    coloured: ['colour-codes'],
    copied: ['new-copy'],
    unrelated: ['appeared'],
    dropped: ['vanished'],
    both: ['lines', 'follows-text'],
    audio: ['media'],
  });
  expect((await project.run(['check'])).stdout).toContain(
    '1 media block of 30 bytes became 1 media block of 90 bytes',
  );
});

test('a reply that broke is shown, and not as a saving', async () => {
  const project = await changedProject({
    read: [prose, { isError: true, content: [{ type: 'text', text: 'No such file' }] }],
  });
  const why = whySection((await project.run(['check'])).stdout);
  expect(why).toContain('This is no saving');
  expect(why).toContain('+ No such file');
});

test.each([
  ['is damaged', '{"not": "a reply'],
  [
    'does not count as the baseline says',
    JSON.stringify([{ tool: 'list', result: { content: [{ type: 'text', text: 'PLANTED' }] } }]),
  ],
])('where the stored reply %s, shows the present breakdown and says so', async (_, stored) => {
  const project = await changedProject({ list: [JSON.stringify(users()), JSON.stringify(users(avatar))] });
  for (const name of readdirSync(project.path('.lumen-bench/replies')))
    project.write(`.lumen-bench/replies/${name}`, stored);
  const report = await project.check();
  expect(report.codes).toEqual(['regression']);
  expect(explanationOf(report, 'list')).toMatchObject({
    basis: 'present-reply',
    causes: [{ code: 'unknown' }],
  });
  const why = whySection((await project.run(['check'])).stdout);
  expect(why).toContain('No earlier reply is stored');
  expect(why).toMatch(/\/items\/\*\/avatar_url +20 +\d+/);
  expect(why).not.toContain('PLANTED');
});

test('against --base, a change that is already blessed is still explained', async () => {
  const project = await changedProject({ list: [prose, `${prose}\nOne more line`] });
  const base = project.commit('Record the baseline');
  await project.bless();
  const report = await project.check(['--base', base]);
  expect(report.status).toBe(0);
  expect(explanationOf(report, 'list').causes[0].diff.hunks[0].added).toEqual(['One more line']);
});

test('the calls of a scenario are told apart', async () => {
  const scenarios = { both: { steps: [{ tool: 'first' }, { tool: 'second' }] } };
  const project = await changedProject(
    { first: [prose, prose], second: ['a\nb', 'a\nnew\nb'] },
    { scenarios },
  );
  expect(explanationOf(await project.check(), 'both').causes[0].diff.hunks).toMatchObject([
    { place: 'call 2, line 2' },
  ]);
});

test('an unchanged run explains nothing', async () => {
  const project = toyProject({ list: prose });
  await project.bless();
  expect(await project.check()).not.toHaveProperty('explanations');
});
