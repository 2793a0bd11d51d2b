import { isAdvertised } from '../../../model/row.js';
import type { ExplainReport, ExplainRow } from '../../../report/explain.js';
import { CHANNELS, type Saving } from '../../../report/explanation.js';
import { sum } from '../../../support/numbers.js';
import { clip, plural, shellWord } from '../../../support/text.js';
import {
  type Block,
  code,
  heading,
  joined,
  type Line,
  list,
  type Medium,
  muted,
  note,
  paragraph,
  section,
  strong,
  table,
} from '../../document.js';
import { barColumn, nameSpan, numberColumn, numberText } from '../common.js';
import { fieldsTable, linesTable } from './evidence.js';
import { adviceItem, alternativeBlocks, WASTE_WORDS } from './waste.js';

export const NOT_FROZEN = 'The server ran live, so these figures are not frozen.';

const MOST_TOOLS: Record<Medium, number> = { terminal: 6, comment: 10, page: 1000 };
const MOST_PARTS = 5;
const MOST_CUTS = 3;

/** One screen for someone who has no config: the total, where it goes, what to cut, and the next command. */
export function firstLookBlocks(report: ExplainReport, medium: Medium): Block[] {
  const { rows, live, summary } = report;
  const replies = rows.filter((row) => !isAdvertised(row)).sort((a, b) => b.returned - a.returned);
  // Someone who names a call wants to see its reply, so a terminal then gives the tools only their total.
  const hasRoom = medium !== 'terminal' || replies.length === 0;
  const cuts = cutBlocks(report, medium);
  return [
    ...(live ? [heading(nameServer(live.server))] : []),
    ...(live ? toolBlocks(rows.filter(isAdvertised), hasRoom ? MOST_TOOLS[medium] : 0, medium) : []),
    ...replies.flatMap((row, index) =>
      replyBlocks(row, report, index === 0 || medium !== 'terminal', medium),
    ),
    ...alternativeBlocks(rows, medium),
    ...(cuts.length > 0
      ? cuts
      : note(rows.every(({ waste }) => waste) && 'No waste of a known kind was found.')),
    paragraph(muted('Counted in '), code(summary.tokenizer), muted(live ? `. ${NOT_FROZEN}` : '.')),
    ...nextBlocks(report, replies[0]),
  ];
}

function nameServer({
  name = 'The server',
  version = '',
  protocol,
}: NonNullable<ExplainReport['live']>['server']): Line {
  return [nameSpan(clip(`${name} ${version}`.trim().replace(/\s+/g, ' '), 60)), muted(` (MCP ${protocol})`)];
}

function toolBlocks(all: ExplainRow[], most: number, medium: Medium): Block[] {
  const rows = all.filter(({ loading }) => loading !== 'never');
  const total = sum(rows.map(({ returned }) => returned));
  const tools = rows.filter(({ kind }) => kind === 'definition').length;
  const sorted = rows.toSorted((a, b) => b.returned - a.returned);
  // A line that folded one row would save no room.
  const shown = sorted.slice(0, sorted.length === most + 1 ? undefined : most);
  const rest = sorted.slice(shown.length);
  const lines: { name: Line; rows: ExplainRow[] }[] = [
    ...shown.map((row) => ({
      name:
        row.kind === 'definition'
          ? [nameSpan(clip(row.id, 40)), row.loading === 'always' ? ' *' : '']
          : `(${row.id})`,
      rows: [row],
    })),
    ...(rest.length > 0 ? [{ name: muted(`${rest.length} cheaper ones`), rows: rest }] : []),
  ];
  const addUp = (part: 'returned' | 'description' | 'schema') => (line: (typeof lines)[number]) =>
    line.rows.some((row) => row[part] !== undefined) ? sum(line.rows.map((row) => row[part] ?? 0)) : null;
  const what = `${plural(tools, 'tool')}${tools < rows.length ? ' and the instructions' : ''}`;
  const always = rows.filter(({ loading }) => loading === 'always').length;
  const upFront = numberText(sum(rows.map((row) => row.upFront ?? 0)), medium);
  const totals = [
    [strong(`${numberText(total, medium)} tokens before any call`), `, for ${what}.`],
    `${upFront} if the client loads tools on demand${always > 0 ? `, with the ${always} always loaded (*)` : ''}.`,
    ...(rows.length < all.length
      ? [`Left out: ${plural(all.length - rows.length, 'tool')} that only an app can call.`]
      : []),
  ];
  return [
    paragraph(...joined(totals, medium === 'terminal' ? '\n' : ' ')),
    ...table(most > 0 ? lines : [], [
      { title: 'tool', cell: ({ name }) => name },
      numberColumn('tokens', medium, addUp('returned')),
      barColumn(total, (line) => addUp('returned')(line)!),
      numberColumn('description', medium, addUp('description')),
      numberColumn('schema', medium, addUp('schema')),
    ]),
  ];
}

/** A reply's cost, and the costliest fields or lines of its larger channel. */
function replyBlocks(row: ExplainRow, { live }: ExplainReport, hasRoom: boolean, medium: Medium): Block[] {
  const { returned, text, structured, media, error, anatomy } = row;
  const parts = Object.entries({ text, structuredContent: structured, 'images, estimated': media })
    .filter(([, tokens]) => tokens > 0)
    .map(([name, tokens]) => `${name} ${numberText(tokens, medium)}`);
  const title = paragraph(
    strong(`${media > 0 ? '~' : ''}${numberText(returned, medium)} tokens`),
    live ? ` in the ${error ? 'error from' : 'reply of'} ` : ' in ',
    nameSpan(row.id),
    muted(returned > text || structured > 0 ? ` (${parts.join('; ')})` : ''),
  );
  // A structured copy often holds the whole text in one field, which says nothing.
  const isCopied = row.waste?.some((waste) => waste.code === 'duplicate-payload');
  const larger = structured > text && !isCopied ? 'structured' : 'text';
  const breakdown = anatomy?.channels.find(({ channel }) => channel === larger);
  if (!breakdown || !hasRoom || error) return [title];
  const whole = {
    channel: larger,
    tokens: breakdown.tokens ?? 0,
    encoding: anatomy?.encoding,
    most: MOST_PARTS,
  } as const;
  const isJson = sum(breakdown.fields.map(({ tokens }) => tokens)) > whole.tokens / 2;
  if (isJson) return [title, ...fieldsTable(breakdown, whole, medium)];
  return [title, ...(breakdown.lines.length > 1 ? linesTable(breakdown, whole, medium) : [])];
}

/** The largest kinds of waste. If there are few, the longest description and schema show where else to look. */
function cutBlocks({ rows, summary }: ExplainReport, medium: Medium): Block[] {
  const pickFigure = (saves: Saving) =>
    (['returned', ...CHANNELS] as const).find((figure) => saves[figure] > 0) ?? 'returned';
  const waste = summary.waste
    .toSorted((a, b) => b.saves[pickFigure(b.saves)] - a.saves[pickFigure(a.saves)])
    .map((each) => {
      const figure = pickFigure(each.saves);
      const own = rows.filter((row) => row.waste?.some(({ code }) => code === each.code));
      const place =
        own.length === 1
          ? nameSpan(own[0]!.id)
          : plural(
              own.length,
              own.every(isAdvertised) ? 'tool' : 'reply',
              own.every(isAdvertised) ? 'tools' : 'replies',
            );
      const channel =
        figure === 'returned' ? '' : ` of ${figure === 'structured' ? 'structuredContent' : figure}`;
      const lead = [
        strong(`${numberText(each.saves[figure], medium)} tokens${channel}`, 'good'),
        `: ${WASTE_WORDS[each.code].name}`,
      ];
      return adviceItem(
        [...lead, ...(rows.length > 1 ? [', in ', place] : []), '.'],
        each,
        summary.sdk,
        medium,
      );
    });
  const longest = (['description', 'schema'] as const)
    .flatMap((part) =>
      rows
        .map(({ id, [part]: tokens = 0 }) => ({ id, part, tokens }))
        .sort((a, b) => b.tokens - a.tokens)
        .slice(0, 1),
    )
    .filter(({ tokens }) => tokens > 0 && rows.every(isAdvertised))
    .sort((a, b) => b.tokens - a.tokens)
    .map(({ id, part, tokens }) => ({
      text: [
        strong(`up to ${numberText(tokens, medium)} tokens`),
        `: the longest ${part}, in `,
        nameSpan(id),
        '.',
      ],
    }));
  const [before, after] = [summary.returned, summary.returned - summary.together.returned].map((tokens) =>
    numberText(tokens, medium),
  );
  const effect = before === after ? '' : ` (without all waste, ${before} tokens become ${after})`;
  return section(`What to cut${effect}`, list([...waste, ...longest].slice(0, MOST_CUTS)));
}

function nextBlocks({ live, rows }: ExplainReport, reply: ExplainRow | undefined): Block[] {
  const constant = reply?.waste?.find(({ fields }) => fields)?.fields?.[0];
  const pointer =
    constant ?? reply?.anatomy?.channels[0]?.fields.find((field) => /\/[^*]+$/.test(field.pointer))?.pointer;
  const step = (purpose: string, words: string) => ({ text: [purpose, code(words)] });
  const steps = [
    live &&
      !reply &&
      step('Measure a reply: add ', `--call ${shellWord(live.exampleCall ?? 'TOOL {"name":"value"}')}`),
    pointer &&
      !rows.some(({ without }) => without) &&
      step('Recount without a field: add ', `--without ${shellWord(pointer)}`),
    live && step('Gate it in CI: ', `lumen-bench init ${live.serverArguments}`),
  ];
  return section('Next', list(steps.filter((each) => typeof each === 'object')));
}
