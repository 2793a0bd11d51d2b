import type { InitFile, InitReport, InitRow } from '../../report/init.js';
import { grouped } from '../../support/numbers.js';
import { clip, plural } from '../../support/text.js';
import { type Block, code, type Line, list, type Medium, paragraph, table } from '../document.js';
import { suggestCommand } from './add.js';
import { noticeBlocks } from './notices.js';

const VERBS: Record<InitFile['state'], string> = { created: 'Wrote ', updated: 'Added to ', kept: 'Kept ' };
const NOTE_LENGTH = 90;

export function initView(report: InitReport, medium: Medium): Block[] {
  const added = [...report.rows, ...(report.otherRows ?? [])].filter(({ status }) => status !== 'covered');
  const { tools, drafted, waived, covered, definitionTokens = 0 } = report.summary;
  const hasDrafts = added.some(({ status }) => status === 'drafted');
  const counts = Object.entries({
    drafted,
    'left without a call (waived)': waived,
    'already covered': covered,
  }).filter(([, count]) => count > 0);
  return [
    ...table(report.tried || hasDrafts ? added : [], [
      { title: 'tool', cell: ({ id, kind }) => code(clip(kind === 'tool' ? id : `${kind} ${id}`, 60)) },
      {
        title: 'status',
        cell: ({ status }) => ({ text: status, tone: status === 'drafted' ? 'good' : 'warn' }),
      },
      {
        title: report.tried ? 'reply, or reason' : 'note',
        cell: (row) => code(clip(describeRow(row), NOTE_LENGTH)),
      },
    ]),
    paragraph(
      `${plural(tools, 'tool')}, whose definitions cost ${grouped(definitionTokens)} tokens. `,
      counts.map(([status, count]) => `${count} ${status}`).join(', '),
      counts.length > 0 ? '.' : '',
      report.tried ? '' : ' None was called.',
    ),
    ...list(report.files.map((file) => ({ text: fileLine(file, report) }))),
    ...noticeBlocks(report, medium),
    ...suggestCommand(
      `To gate the definitions${hasDrafts ? ' and the drafts' : ''}, bless and commit the files:`,
      'bless',
    ),
    ...suggestCommand(
      'To gate real replies, use the server through `capture` once, and add those calls:',
      'capture',
      'add',
    ),
  ];
}

function describeRow({ reason, reply, guesses }: InitRow): string {
  return reason ?? reply ?? (guesses.length > 0 ? `needs a real value for ${guesses.join(', ')}` : '');
}

function fileLine({ role, path, state }: InitFile, { toolchains }: InitReport): Line {
  const hasSetUp = role === 'workflow' && state === 'created' && toolchains.length > 0;
  return [VERBS[state], code(path), hasSetUp ? `, set up for ${toolchains.join(' and ')}` : ''];
}
