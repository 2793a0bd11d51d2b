import type { AddReport, AddRow } from '../../report/add.js';
import { clip, plural, shellWord } from '../../support/text.js';
import { type Block, code, joined, list, type Medium, paragraph, table } from '../document.js';
import { noticeBlocks } from './notices.js';

const TONES = { added: 'good', covered: 'muted', skipped: 'warn', failed: 'bad', uncalled: 'muted' } as const;

export function addView(report: AddReport, medium: Medium): Block[] {
  const { rows, files, summary, problems } = report;
  if (problems.length > 0) return noticeBlocks(report, medium);
  const withStatus = (wanted: AddRow['status']) =>
    rows.filter(({ status }) => status === wanted).map(({ id }) => id);
  const [uncalled, skipped] = [withStatus('uncalled'), withStatus('skipped')];
  const recordings = files.filter(({ role }) => role === 'recording');
  const again = [...report.arguments, ...skipped.flatMap((id) => ['--allow', id])].map(shellWord).join(' ');
  return [
    ...table(
      rows.filter(({ calls }) => calls > 0),
      [
        { title: 'tool', cell: ({ id }) => code(clip(id, 60)) },
        { title: 'calls', numeric: true, cell: ({ calls }) => String(calls) },
        { title: 'status', cell: ({ status }) => ({ text: status, tone: TONES[status] }) },
        { title: 'reply, or reason', cell: (row) => code(row.reason ?? clip(row.reply ?? '', 70)) },
      ],
    ),
    ...list([
      ...files.flatMap(({ path, from, files: count = 1 }) =>
        from
          ? {
              text: [
                'Copied ',
                code(from),
                count > 1 ? ` (${plural(count, 'file')})` : '',
                ' to ',
                code(path),
              ],
            }
          : [],
      ),
      ...(recordings.length > 0 ? [{ text: `Wrote ${plural(recordings.length, 'recording')}` }] : []),
      {
        text:
          summary.added > 0
            ? [`Added ${plural(summary.added, 'scenario')} to `, code(files.at(-1)!.path)]
            : 'Nothing was added.',
      },
    ]),
    ...noticeBlocks(report, medium),
    ...(summary.added > 0
      ? suggestCommand('Read the new files, since they hold your data. Then bless, and commit them:', 'bless')
      : []),
    paragraph(
      `Coverage: ${summary.gated} of ${plural(summary.tools, 'tool')}.`,
      ...(uncalled.length > 0 ? [' No call yet of ', ...joined(uncalled.map(code), ', '), '.'] : []),
    ),
    ...(skipped.length > 0
      ? suggestCommand(
          'The skipped tools are not known to be reads. To repeat their calls, here and in every check:',
          `add ${again}`,
        )
      : []),
  ];
}

export function suggestCommand(text: string, ...commands: string[]): Block[] {
  return [
    paragraph(text),
    { type: 'code', language: 'sh', text: commands.map((command) => `lumen-bench ${command}`).join('\n') },
  ];
}
