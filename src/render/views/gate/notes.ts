import { tokenizerCaveat, tokenValue } from '../../../report/economics.js';
import type { GateReport } from '../../../report/gate.js';
import { dollars } from '../../../support/numbers.js';
import { plural } from '../../../support/text.js';
import { type Block, code, type Medium, muted, paragraph, type Span } from '../../document.js';
import { assumptionsText, measuredAt, numberText } from '../common.js';
import { isFirstRun } from './headline.js';

const MOST_WAIVERS_NAMED = 20;

/** One line with the commit, the tokenizer and the baseline compared with. A terminal omits the commit. */
export function conditions(report: GateReport, medium: Medium): Block[] {
  const { run, summary, approvedBy } = report;
  const facts = [
    ['counted in ', code(summary.tokenizer)],
    ...comparedWith(report),
    ...(summary.definitions > 0
      ? [[`definitions and instructions: ${numberText(summary.definitions, medium)} tokens`]]
      : []),
    ...(approvedBy ? [['approved by the label ', code(approvedBy)]] : []),
  ];
  return measuredAt(medium === 'terminal' ? { ...run, commit: null } : run, ...facts);
}

function comparedWith(report: GateReport): (string | Span)[][] {
  const { base } = report;
  if (!base || base.state === 'unreadable')
    return isFirstRun(report) ? [] : [['against the committed baseline']];
  const at = base.commit ? [' at ', code(base.commit.slice(0, 7))] : [];
  return [['against ', code(base.ref), ...at, base.state === 'absent' ? ', which has no baseline yet' : '']];
}

/** Notes on what is not measured or is only estimated. */
export function caveats({ rows, summary, waived, definitionsOnly }: GateReport, medium: Medium): Block[] {
  const notes: Block[] = [];
  if (definitionsOnly)
    notes.push(
      paragraph('No reply is gated: the config has no scenario, so only the definitions are measured.'),
    );
  const scrubbed = rows.filter((row) => row.scrubbed !== 0).length;
  if (scrubbed > 0) {
    const effect = `${summary.scrubbed < 0 ? 'added' : 'removed'} ${numberText(Math.abs(summary.scrubbed), medium)} tokens`;
    notes.push(paragraph(muted(`Scrub rules ${effect} in ${plural(scrubbed, 'row')}.`)));
  }
  if (rows.some(({ media }) => media))
    notes.push(paragraph(muted('~ includes images, estimated from their dimensions.')));
  const tools = Object.keys(waived);
  if (tools.length > 0 && !definitionsOnly) {
    const more = tools.length > MOST_WAIVERS_NAMED ? ` and ${tools.length - MOST_WAIVERS_NAMED} more` : '';
    notes.push(
      paragraph(
        muted('Waived, so not measured: '),
        code(tools.slice(0, MOST_WAIVERS_NAMED).join(', ')),
        more,
      ),
    );
  }
  return notes;
}

export function priceNote({ summary, economics }: GateReport): Block[] {
  if (!economics || !summary.delta) return [];
  const amount = dollars(Math.abs(summary.delta) * tokenValue(economics) * 1000);
  const price = `The change ${summary.delta > 0 ? 'costs' : 'saves'} about ${amount} for every 1,000 times that an agent gets all of these replies. `;
  const assumptions = [assumptionsText(economics), tokenizerCaveat(economics, summary.tokenizer)];
  return [paragraph(price, muted(assumptions.filter(Boolean).join(' ')))];
}
