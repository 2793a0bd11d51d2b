import type { InitFile, InitReport, InitRow } from '../../report/init.js';
import { clip, plural } from '../../support/text.js';
import { type Block, code, type Line, list, type Medium, paragraph, table } from '../document.js';
import { noticeBlocks } from './common.js';
import { blessCommand } from './gate/next-step.js';

const VERBS: Record<InitFile['state'], string> = { created: 'Wrote ', updated: 'Added to ', kept: 'Kept ' };

export function initView(report: InitReport, medium: Medium): Block[] {
  const added = report.rows.filter(({ status }) => status !== 'covered');
  return [
    ...table(added, [
      { title: 'tool', cell: ({ id }) => code(clip(id, 200)) },
      {
        title: 'status',
        cell: ({ status }) => ({ text: status, tone: status === 'drafted' ? 'good' : 'warn' }),
      },
      ...(added.some(noteOn) ? [{ title: 'note', cell: (row: InitRow) => code(noteOn(row)) }] : []),
    ]),
    paragraph(outcome(report)),
    ...list(report.files.map((file) => ({ text: fileLine(file, report) }))),
    ...noticeBlocks(report, medium),
    ...nextStep(report, medium),
  ];
}

function noteOn({ reason, guesses, changesState }: InitRow): string {
  const guessed = guesses.length > 0 ? [`needs a real value for ${guesses.join(', ')}`] : [];
  return reason ?? [...(changesState ? ['changes state'] : []), ...guessed].join('; ');
}

function outcome({ summary: { tools, drafted, waived, covered } }: InitReport): string {
  if (covered === tools) return `Nothing to add: the config covers the server's ${plural(tools, 'tool')}.`;
  const earlier = covered > 0 ? `, ${covered} already covered` : '';
  return `${plural(tools, 'tool')}: ${drafted} drafted, ${waived} waived${earlier}. None was called.`;
}

function fileLine({ role, path, state }: InitFile, { toolchains }: InitReport): Line {
  const hasSetUp = role === 'workflow' && state === 'created' && toolchains.length > 0;
  return [VERBS[state], code(path), hasSetUp ? `, set up for ${toolchains.join(' and ')}` : ''];
}

function nextStep(report: InitReport, medium: Medium): Block[] {
  const { drafted, waived, covered } = report.summary;
  if (drafted === 0 && (waived === 0 || covered === 0)) return [];
  const caution =
    drafted > 0 ? 'Read the drafts, since the next step makes these calls. Then record' : 'Record';
  return [
    paragraph(`${caution} the figures, and commit the files:`),
    { type: 'code', language: 'sh', text: blessCommand(report, medium) },
  ];
}
