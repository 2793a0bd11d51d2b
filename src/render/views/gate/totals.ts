import { tokenValue } from '../../../report/economics.js';
import type { GateReport } from '../../../report/gate.js';
import { dollars, percentOf, percentText, signed } from '../../../support/numbers.js';
import { plural } from '../../../support/text.js';
import { type Block, code, type Medium, muted, paragraph, type Span } from '../../document.js';
import { assumptionsText, changePercent, measuredAt, numberText } from '../common.js';

export function verdictLine(report: GateReport, medium: Medium): Block {
  const { verdict, problems, settled, command } = report;
  const count = plural(problems.length, 'problem');
  const outcome =
    command === 'bless'
      ? settled
        ? 'blessed'
        : 'blessed nothing'
      : { pass: 'passed', fail: 'failed', error: 'could not measure' }[verdict];
  const parts = [...(problems.length > 0 ? [count] : []), changeText(report, medium)];
  const lead =
    medium === 'terminal' && command === 'check' && verdict !== 'error' ? '' : `lumen-bench ${outcome}: `;
  return { type: 'verdict', verdict, text: lead + parts.join('; ') };
}

function changeText({ summary, rows }: GateReport, medium: Medium): string {
  const { delta, percent, added, removed, statuses } = summary;
  const tokens = (value: number) => numberText(value, medium);
  const parts: string[] = [];
  if (delta === null) parts.push('nothing to compare');
  else if (rows.every(({ status }) => status === 'unchanged'))
    parts.push(`no change in ${plural(rows.length, 'row')}`);
  else {
    parts.push(
      `${signed(delta, tokens)} tokens${percent === null ? '' : ` (${changePercent(percent, delta)})`}`,
    );
    // The total is of `returned`, and a copy in the cheaper channel does not move that.
    const unseen = rows.filter((row) => row.status === 'regressed' && (row.delta ?? 0) <= 0).length;
    if (unseen > 0) parts.push(`other figures up in ${plural(unseen, 'row')}`);
  }
  if (statuses.new > 0) parts.push(`${tokens(added)} added in ${plural(statuses.new, 'new row')}`);
  if (statuses.removed > 0) parts.push(`${tokens(removed)} removed with ${plural(statuses.removed, 'row')}`);
  const uncompared = rows.filter(
    (row) => row.delta === null && !['new', 'removed', 'unchanged'].includes(row.status),
  ).length;
  if (uncompared > 0) parts.push(`${plural(uncompared, 'row')} not compared`);
  const blessed = rows.filter(({ marks }) => marks.includes('blessed')).length;
  if (blessed > 0) parts.push(`${plural(blessed, 'row')} blessed`);
  return parts.join(', ');
}

function comparedWith({ base, problems, settled }: GateReport): (string | Span)[] {
  const hadNone = [...problems, ...(settled ?? [])].some(
    ({ code, id }) => code === 'missing-baseline' && id === null,
  );
  if (!base || base.state === 'unreadable')
    return [hadNone ? 'with no baseline to compare with' : 'against the committed baseline'];
  const at = base.commit ? [' at ', code(base.commit.slice(0, 7))] : [];
  return ['against ', code(base.ref), ...at, base.state === 'absent' ? ', which has no baseline yet' : ''];
}

export function conditions(report: GateReport): Block[] {
  const approval = report.approvedBy ? [['approved by the label ', code(report.approvedBy)]] : [];
  return measuredAt(
    report.run,
    comparedWith(report),
    ['counted in ', code(report.summary.tokenizer)],
    ...approval,
  );
}

export function totals(report: GateReport, medium: Medium): Block[] {
  const { full, returned, definitions, tokenizer } = report.summary;
  const tokens = (value: number) => numberText(value, medium);
  const share = percentOf(returned, full);
  const lines = [
    ...(share === null
      ? []
      : [
          `across scenarios with a file: ${tokens(returned)} returned vs ${tokens(full)} full = ${percentText(share)}`,
        ]),
    ...(definitions > 0 ? [`definitions and instructions: ${tokens(definitions)}`] : []),
  ];
  if (medium !== 'terminal') return lines.length > 0 ? [paragraph(lines.join(' · '))] : [];
  return [
    paragraph(...lines.map((line) => `${line}\n`), `counted in ${tokenizer}, `, ...comparedWith(report)),
  ];
}

export function footnotes({ rows, summary, waived, economics }: GateReport, medium: Medium): Block[] {
  const notes: Block[] = [];
  if (economics && summary.delta) {
    const amount = dollars(Math.abs(summary.delta) * tokenValue(economics) * 1000);
    const price = `The change ${summary.delta > 0 ? 'costs' : 'saves'} about ${amount} for every 1,000 times that an agent gets all of these replies. `;
    notes.push(paragraph(price, muted(assumptionsText(economics))));
  }
  const scrubbed = rows.filter((row) => row.scrubbed !== 0).length;
  if (scrubbed > 0) {
    const effect = `${summary.scrubbed < 0 ? 'added' : 'removed'} ${numberText(Math.abs(summary.scrubbed), medium)} tokens`;
    notes.push(paragraph(muted(`Scrub rules ${effect} in ${plural(scrubbed, 'row')}.`)));
  }
  if (rows.some(({ media }) => media))
    notes.push(paragraph(muted('~ includes images, estimated from their dimensions.')));
  const tools = Object.keys(waived);
  if (tools.length > 0) {
    const more = tools.length > 20 ? ` and ${tools.length - 20} more` : '';
    notes.push(paragraph(muted('Waived, so not measured: '), code(tools.slice(0, 20).join(', ')), more));
  }
  return notes;
}
