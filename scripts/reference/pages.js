// The pages of docs/reference/. What src/ does not say itself comes from the YAML files beside this one.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Command } from 'commander';
import { load } from 'js-yaml';
import { markdownTable } from 'markdown-table';
import * as z from 'zod/mini';
import { configSchema } from '../../src/config/schema.ts';
import { entrySchema, fileSchema } from '../../src/engine/baseline/parse.ts';
import { CLIENTS } from '../../src/engine/clients/clients.ts';
import { BLESSABLE_CODES, ERROR_CODES, reportKeys } from '../../src/report/common.ts';
import { LIMITS, mebibytes } from '../../src/support/limits.ts';
import { describeType, listFields } from './fields.js';
import { readDocComments, ROOT } from './source.js';

const NOTICE = '<!-- `npm run reference` writes this file. Edit the source, or scripts/reference/. -->';

export const readData = (name) => load(readFileSync(join(import.meta.dirname, `${name}.yml`), 'utf8'));

const code = (text) => `\`${text}\``;
const joinSentences = (...texts) => texts.filter(Boolean).join(' ');
const page = (title, ...blocks) =>
  `${[NOTICE, `# ${title}`, ...blocks.flat(2)].filter(Boolean).join('\n\n')}\n`;

/** Outside a code span, `<` would start a tag, and `$` and `*` a formula and emphasis. */
function escapeCell(text) {
  return String(text ?? '')
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/`[^`]*`|[<$*]/g, (match) => (match.length > 1 ? match : `\\${match}`))
    .replaceAll('|', '\\|');
}

function table(head, rows) {
  return markdownTable([head, ...rows.map((row) => row.map(escapeCell))], { alignDelimiters: false });
}

/** A note on something that is gone would never be shown, and so never be corrected. */
function refuseStrayNotes(notes, names, file) {
  const stray = Object.keys(notes ?? {}).filter((name) => !names.includes(name));
  if (stray.length > 0)
    throw new Error(`scripts/reference/${file}.yml describes ${stray.join(', ')}, which src/ lacks.`);
}

async function importExports(folder, pattern) {
  const names = readdirSync(join(ROOT, 'src', folder)).sort();
  const modules = await Promise.all(
    names.map((name) => import(pathToFileURL(join(ROOT, 'src', folder, name)).href)),
  );
  return modules.flatMap((module) => Object.entries(module).filter(([name]) => pattern.test(name)));
}

async function buildCommandsPage() {
  const program = new Command('lumen-bench');
  for (const [, add] of await importExports('cli/commands', /^add\w+Commands?$/)) add(program, {});
  const notes = readData('commands');
  const help = program.createHelp();
  const commands = program.commands.toSorted((a, b) => (a.name() < b.name() ? -1 : 1));
  const noted = commands.flatMap((each) => [
    each.name(),
    ...each.options.map(({ long }) => `${each.name()} ${long}`),
  ]);
  refuseStrayNotes(notes, noted, 'commands');
  const asSentence = (text) =>
    `${text[0].toUpperCase()}${text.slice(1).replace(/ --[a-z-]+/g, (flag) => ` ${code(flag.trim())}`)}.`;
  const sections = commands.map((command) => {
    const argumentRows = help
      .visibleArguments(command)
      .map((each) => [code(each.name()), asSentence(help.argumentDescription(each))]);
    const flagRows = command.options
      .filter(({ hidden }) => !hidden)
      .map((each) => [
        code(each.flags),
        joinSentences(asSentence(help.optionDescription(each)), notes[`${command.name()} ${each.long}`]),
      ]);
    return [
      `## ${command.name()}`,
      asSentence(command.description()),
      `\`\`\`text\n${help.commandUsage(command).replace(/\n +/g, '\n')}\n\`\`\``,
      table(['Argument or flag', 'Meaning'], [...argumentRows, ...flagRows]),
      notes[command.name()]?.trim(),
    ];
  });
  return page('Commands and flags', sections);
}

function buildConfigPage() {
  const { intro, keys, placeholders, sizes } = readData('config');
  const fields = listFields(z.toJSONSchema(configSchema, { io: 'input' }), '', new Map());
  refuseStrayNotes(
    keys,
    fields.map(({ path }) => path),
    'config',
  );
  refuseStrayNotes(sizes, Object.keys(LIMITS), 'config');
  const findSection = ({ path }) => path.split(/[.[]/)[0];
  const describe = ({ path, node, sameAs }) =>
    joinSentences(node.description, keys[path], sameAs && `Its keys are those of ${code(sameAs)}.`);
  const describeDefault = ({ node, isRequired }) => {
    if (isRequired) return 'required';
    const written = JSON.stringify(node.default ?? {});
    return ['{}', '[]'].includes(written) ? '' : code(written);
  };
  const tabulate = (rows) =>
    table(
      ['Key', 'Type', 'Default', 'Meaning'],
      rows.map((field) => [
        joinSentences(code(field.path), field.form),
        describeType(field.node),
        describeDefault(field),
        describe(field),
      ]),
    );
  const top = fields.filter((field) => field.path === findSection(field));
  const sections = top.map(({ path }) => {
    const inner = fields.filter((field) => field.path !== path && findSection(field) === path);
    return inner.length > 0 ? [`## ${path}`, tabulate(inner)] : [];
  });
  const showSize = (name) =>
    name.endsWith('Bytes') ? mebibytes(LIMITS[name]) : LIMITS[name].toLocaleString('en');
  return page(
    'Config keys',
    intro.trim(),
    '## Top level',
    tabulate(top),
    sections,
    '## Placeholders',
    table(
      ['Placeholder', 'Is'],
      Object.entries(placeholders).map(([name, text]) => [code(name), text]),
    ),
    '## Sizes',
    'An input above one of these is refused.',
    table(
      ['What', 'At most'],
      Object.keys(LIMITS).map((name) => [sizes[name] ?? code(name), showSize(name)]),
    ),
  );
}

function buildActionPage() {
  const { description, inputs, outputs } = load(readFileSync(join(ROOT, 'action.yml'), 'utf8'));
  return page(
    "The action's inputs and outputs",
    `${description} [The action](../action.md) is the guide.`,
    '## Inputs',
    table(
      ['Input', 'Default', 'Meaning'],
      Object.entries(inputs).map(([name, input]) => [
        code(name),
        input.default && code(input.default),
        input.description,
      ]),
    ),
    '## Outputs',
    table(
      ['Output', 'Meaning'],
      Object.entries(outputs).map(([name, output]) => [code(name), output.description]),
    ),
  );
}

function buildCodesPage() {
  const { problems, warnings } = readData('codes');
  const tabulate = (codes, isWanted = () => true) =>
    table(
      ['Code', 'Means', 'What to do'],
      Object.entries(codes).flatMap(([name, { means, remedy }]) =>
        isWanted(name) ? [[code(name), means, remedy]] : [],
      ),
    );
  return page(
    'Problem and warning codes',
    '## Problems that bless settles',
    'These give exit status 1.',
    tabulate(problems, (name) => BLESSABLE_CODES.includes(name)),
    '## Problems that bless refuses',
    'These give exit status 1, and `bless` leaves the baseline as it was.',
    tabulate(problems, (name) => ![...BLESSABLE_CODES, ...ERROR_CODES].includes(name)),
    '## Errors',
    'Something could not be measured. These give exit status 2.',
    tabulate(problems, (name) => ERROR_CODES.includes(name)),
    '## Warnings',
    'A warning never changes the verdict.',
    tabulate(Object.fromEntries(Object.entries(warnings).sort(([a], [b]) => (a < b ? -1 : 1)))),
  );
}

/** A note on a field's path comes first, then its doc comment, and then what its name means everywhere. */
function tabulateFields(fields, notes, { findComment, anywhere }) {
  refuseStrayNotes(
    notes,
    fields.map(({ path }) => path),
    'formats',
  );
  return table(
    ['Field', 'Type', 'Meaning'],
    fields.map(({ path, key, node, siblings, isRequired, sameAs }) => [
      code(path) + (isRequired ? '' : '?'),
      describeType(node),
      joinSentences(
        notes?.[path] ??
          node.description ??
          findComment(key, siblings) ??
          anywhere[/^\w*/.exec(describeType(node))[0]]?.[key],
        sameAs && `Its fields are those of ${code(sameAs)}.`,
      ),
    ]),
  );
}

const toJsonSchema = (schema) => z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });

async function buildReportsPage({ reports }, sources) {
  const schemas = (await importExports('report', /ReportSchema$/)).map(([name, { shape }]) => {
    const own = Object.fromEntries(
      Object.entries(shape).filter(([key, schema]) => schema !== reportKeys[key]),
    );
    // A gate's report can hold a history, whose fields belong in that command's own section.
    if (own.history) own.history = z.optional(z.object({}));
    return [name.replace('ReportSchema', ''), own];
  });
  const seen = new Map();
  const all = [['shared', reportKeys], ...schemas.toSorted(([a], [b]) => (b === 'gate') - (a === 'gate'))];
  const sections = all.map(([name, shape]) => {
    const fields = listFields(toJsonSchema(z.object(shape)), '', seen);
    // Later sections name an object of this one with the section's name.
    for (const [key, path] of seen) if (!path.includes(':')) seen.set(key, `${name}: ${path}`);
    return [`## ${name}`, reports.intros[name], tabulateFields(fields, reports[name], sources)];
  });
  return page('Report fields', reports.intro.trim(), sections);
}

function buildFilesPage({ baseline, ledger }, { anywhere }) {
  const tabulate = (schema, notes) =>
    tabulateFields(listFields(toJsonSchema(schema), '', new Map()), notes, { findComment() {}, anywhere });
  return page(
    'Stored files',
    '## The baseline',
    baseline.intro.trim(),
    tabulate(fileSchema, baseline.file),
    '### An entry',
    tabulate(entrySchema, baseline.entry),
    '## A ledger',
    ledger.intro.trim(),
    table(
      ['Column', 'Meaning'],
      Object.entries(ledger.columns).map(([name, text]) => [code(name), text]),
    ),
  );
}

function buildClientsPage() {
  const { intro, rules } = readData('clients');
  refuseStrayNotes(rules, Object.keys(CLIENTS), 'clients');
  const rows = Object.entries(CLIENTS).map(([name, { version }]) => {
    const { sends, cuts, loses } = rules[name];
    return [code(name), version, sends, cuts, loses];
  });
  return page(
    "Clients' rules",
    intro.trim(),
    table(['Client', 'Version', 'Sends', 'Cuts a reply above', 'Loses'], rows),
  );
}

/** The text of each page, by its file's name. */
export async function buildPages() {
  const formats = readData('formats');
  const sources = { findComment: readDocComments('src/report'), anywhere: formats.anywhere };
  const pages = {
    'commands.md': await buildCommandsPage(),
    'config.md': buildConfigPage(),
    'action.md': buildActionPage(),
    'codes.md': buildCodesPage(),
    'reports.md': await buildReportsPage(formats, sources),
    'files.md': buildFilesPage(formats, sources),
    'clients.md': buildClientsPage(),
  };
  const links = Object.entries(pages).map(([name, text]) => `- [${/^# (.*)/m.exec(text)[1]}](${name})`);
  return { ...pages, 'README.md': page('Reference', links.join('\n')) };
}
