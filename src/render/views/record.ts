import type { RecordReport, RecordRow } from '../../report/record.js';
import { clip, plural, shellWord } from '../../support/text.js';
import { type Block, code, type Line, type Medium, paragraph, type Span, table } from '../document.js';
import { numberColumn } from './common.js';
import { noticeBlocks } from './notices.js';

const STATUSES: Record<RecordRow['status'], Span> = {
  recorded: { text: 'recorded', tone: 'good' },
  unchanged: { text: 'unchanged', tone: 'muted' },
  'no-requests': { text: 'no requests', tone: 'muted' },
  'not-saved': { text: 'not saved', tone: 'bad' },
  skipped: { text: 'skipped', tone: 'warn' },
};

export function recordView(report: RecordReport, medium: Medium): Block[] {
  return [
    ...table(report.rows, [
      {
        title: 'scenario',
        cell: ({ id, kind }) => (kind === 'scenario' ? code(clip(id, 200)) : '(start-up)'),
      },
      { title: 'status', cell: ({ status }) => STATUSES[status] },
      numberColumn('answers', medium, ({ answers, status }) => (status === 'skipped' ? null : answers)),
      { title: 'note', cell: noteOn },
    ]),
    ...noticeBlocks(report, medium),
    ...skippedAdvice(report),
    ...nextStep(report),
  ];
}

function noteOn({ file, writingTools }: RecordRow): Line {
  if (writingTools.length > 0) return ['not marked read-only: ', code(clip(writingTools.join(', '), 200))];
  return file === null ? '' : code(file);
}

function skippedAdvice({ rows }: RecordReport): Block[] {
  const skipped = rows.filter(({ status }) => status === 'skipped');
  if (!skipped[0]) return [];
  return [
    paragraph(
      `Skipped ${plural(skipped.length, 'scenario')} that could change a real account. `,
      'Write the answers by hand, or name a scenario to run it for real:',
    ),
    { type: 'code', language: 'sh', text: `lumen-bench record --only ${shellWord(skipped[0].id)}` },
  ];
}

function nextStep({ verdict, summary: { recorded } }: RecordReport): Block[] {
  const wrote = `Wrote ${plural(recorded, 'recording')}. Read ${recorded === 1 ? 'it' : 'them'} before you commit, since an answer may hold private data.`;
  if (verdict !== 'pass') {
    const failed =
      'No earlier recording was changed. Fix the problems and record again, or record a part with --only.';
    return [paragraph(recorded > 0 ? `${wrote} ${failed}` : failed)];
  }
  const lead =
    recorded > 0 ? `${wrote} Then write the baseline:` : 'No recording changed. To write the baseline:';
  return [paragraph(lead), { type: 'code', language: 'sh', text: 'lumen-bench bless' }];
}
