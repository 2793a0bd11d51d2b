import { isAdvertised } from '../../../model/row.js';
import type { ExplainReport, ExplainRow } from '../../../report/explain.js';
import { CHANNELS } from '../../../report/explanation.js';
import { clip, shellWord } from '../../../support/text.js';
import { type Block, code, list, type Medium, muted, paragraph, section, strong } from '../../document.js';
import { nameSpan, numberText } from '../common.js';
import { definitionBlocks } from './definitions.js';
import { partsTable } from './evidence.js';
import { adviceItem, alternativeBlocks, NO_WASTE, WASTE_WORDS } from './waste.js';

export const NOT_FROZEN = 'The server ran live, so these figures are not frozen.';

const MOST_TOOLS: Record<Medium, number> = { terminal: 6, comment: 10, page: 1000 };
const MOST_FIELDS = 5;
const MOST_CUTS = 3;
const SHORTENING = {
  description: 'shorten the longest description',
  schema: 'drop rare parameters from the largest schema',
};

/** One screen for someone who has no config: the total, where it goes, what to cut, and the next command. */
export function firstLookBlocks(report: ExplainReport, medium: Medium): Block[] {
  const { rows, live, summary } = report;
  const replies = rows.filter((row) => !isAdvertised(row)).sort((a, b) => b.returned - a.returned);
  // A terminal has room for one table of costs: the costliest reply's, or else that of the tools.
  const hasRoom = (reply?: ExplainRow) => medium !== 'terminal' || reply === replies[0];
  const tools = definitionBlocks(rows.filter(isAdvertised), hasRoom() ? MOST_TOOLS[medium] : 0, medium);
  const { name = 'The server', version = '', protocol } = live?.server ?? {};
  const title = [nameSpan(clip(`${name} ${version}`.trim(), 60)), muted(` (MCP ${protocol})`)];
  return [
    ...(live ? [{ type: 'heading', text: title } as const, ...tools] : []),
    ...replies.flatMap((row) => [
      replyLine(row, report, medium),
      ...(hasRoom(row) ? breakdownBlocks(row, medium) : []),
    ]),
    ...alternativeBlocks(rows, medium),
    ...cutBlocks(report, medium),
    paragraph(muted('Counted in '), code(summary.tokenizer), muted(live ? `. ${NOT_FROZEN}` : '.')),
    ...section('Next', list(listNextSteps(report, replies[0]))),
  ];
}

function replyLine(row: ExplainRow, { live }: ExplainReport, medium: Medium): Block {
  const { returned, text, structured, media, error, anatomy } = row;
  const channels = Object.entries({ text, structuredContent: structured, 'images, estimated': media })
    .filter(([, tokens]) => tokens > 0)
    .map(([name, tokens]) => `${name} ${numberText(tokens, medium)}`);
  const place = live ? `${error ? 'error' : 'reply'} of` : anatomy?.envelope ? 'reply saved in' : 'text of';
  const tokens = strong(`${media > 0 ? '~' : ''}${numberText(returned, medium)} tokens`);
  const split = muted(structured + media > 0 ? ` (${channels.join('; ')})` : '');
  return paragraph(tokens, ` in the ${place} `, nameSpan(row.id), split);
}

/** Breaks the larger channel down, unless it is a copy, which often holds the whole text in one field. */
function breakdownBlocks({ text, structured, waste, anatomy, error }: ExplainRow, medium: Medium): Block[] {
  const isCopied = waste?.some((each) => each.code === 'duplicate-payload');
  const channel = structured > text && !isCopied ? 'structured' : 'text';
  const breakdown = anatomy?.channels.find((each) => each.channel === channel);
  if (error || !breakdown || breakdown.lines.length < 2) return [];
  const whole = { tokens: breakdown.tokens!, encoding: anatomy!.encoding, most: MOST_FIELDS };
  return partsTable(breakdown, { ...whole, channel }, medium);
}

/** The largest kinds of waste. If there are few, the longest description and schema show where else to look. */
function cutBlocks({ rows, summary }: ExplainReport, medium: Medium): Block[] {
  const tokens = (amount: number) => `${numberText(amount, medium)} tokens`;
  const cuts = summary.waste.map((waste) => {
    const figure = (['returned', ...CHANNELS] as const).find((name) => waste.saves[name] > 0) ?? 'returned';
    const own = rows.filter((row) => row.waste?.some(({ code }) => code === waste.code));
    const many = `${own.length} ${own.every(isAdvertised) ? 'tools' : 'replies'}`;
    const place = rows.length > 1 ? [', in ', own[1] ? many : nameSpan(own[0]!.id)] : [];
    const channel = figure === 'structured' ? 'structuredContent' : figure;
    const amount = tokens(waste.saves[figure]) + (figure === 'returned' ? '' : ` of ${channel}`);
    const lead = [strong(amount, 'good'), `: ${WASTE_WORDS[waste.code].name}`, ...place, '.'];
    return { saves: waste.saves[figure], ...adviceItem(lead, waste, summary.sdk, medium) };
  });
  const longest = (['description', 'schema'] as const).flatMap((part) => {
    const { id, [part]: saves = 0 } = rows.reduce((a, b) => ((b[part] ?? 0) > (a[part] ?? 0) ? b : a));
    const text = [strong(`up to ${tokens(saves)}`), `: ${SHORTENING[part]}, in `, nameSpan(id), '.'];
    return saves > 0 && rows.every(isAdvertised) ? { saves, text } : [];
  });
  const items = [cuts, longest].flatMap((some) => some.sort((a, b) => b.saves - a.saves));
  if (items.length === 0) return rows.every(({ waste }) => waste) ? [paragraph(NO_WASTE)] : [];
  const { returned, together } = summary;
  const effect = ` (without all waste, ${tokens(returned)} become ${numberText(returned - together.returned, medium)})`;
  return section(
    `What to cut${together.returned > 0 ? effect : cuts[0] ? '' : ' (no waste of a known kind was found)'}`,
    list(items.slice(0, MOST_CUTS)),
  );
}

function listNextSteps({ live, rows }: ExplainReport, reply: ExplainRow | undefined) {
  const constants = reply?.waste?.flatMap(({ fields = [] }) => fields) ?? [];
  const costliest = reply?.anatomy?.channels[0]?.fields.map(({ pointer }) => pointer) ?? [];
  const pointer = [...constants, ...costliest].find((each) => /\/[^*]+$/.test(each));
  const call = live?.exampleCall ?? 'TOOL {"name":"value"}';
  const steps = {
    'Measure a reply: add ': live && !reply && `--call ${shellWord(call)}`,
    'Recount without a field: add ': pointer && !rows[0]!.without && `--without ${shellWord(pointer)}`,
    'Gate it in CI: ': live && `lumen-bench init ${live.serverArguments}`,
  };
  return Object.entries(steps).flatMap(([purpose, words]) => (words ? { text: [purpose, code(words)] } : []));
}
