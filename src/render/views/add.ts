import type { AddReport, AddRow } from '../../report/add.js';
import { clip, plural, shellWord } from '../../support/text.js';
import { type Block, code, joined, list, type Medium, paragraph, table } from '../document.js';
import { noticeBlocks } from './notices.js';

const TONES = { added: 'good', covered: 'muted', skipped: 'warn', failed: 'bad', uncalled: 'muted' } as const;

export function addView(report: AddReport, medium: Medium): Block[] {
  const { rows, written, summary, problems, options } = report;
  if (problems.length > 0 && written.scenarios === 0 && !rows.some(({ status }) => status === 'skipped'))
    return noticeBlocks(report, medium);
  const withStatus = (wanted: AddRow['status']) =>
    rows.filter(({ status }) => status === wanted).map(({ id }) => id);
  const [uncalled, skipped] = [[...withStatus('failed'), ...withStatus('uncalled')], withStatus('skipped')];
  const toFlags = (flag: string, values: string[]) => values.map((value) => ` ${flag} ${shellWord(value)}`);
  const again = [...toFlags('--from', options.from), ...toFlags('--allow', [...options.allow, ...skipped])];
  const recordings = written.recordings > 0 ? ` and ${plural(written.recordings, 'recording')}` : '';
  const added = `Added ${plural(written.scenarios, 'scenario')}${recordings}. They hold your data, so read them. Then bless, and commit:`;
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
    ...list(
      written.copied.map(({ from, to, files }) => ({
        text: ['Copied ', code(from), ' to ', code(to), ` (${plural(files, 'file')})`],
      })),
    ),
    ...noticeBlocks(report, medium),
    ...(written.scenarios > 0 ? suggestCommand(added, 'bless') : [paragraph('Nothing was added.')]),
    paragraph(
      `Coverage: ${summary.gated} of ${plural(summary.tools, 'tool')}.`,
      ...(uncalled.length > 0 ? [' No working call yet of ', ...joined(uncalled.map(code), ', '), '.'] : []),
    ),
    ...(skipped.length > 0
      ? suggestCommand(
          'The skipped tools are not known to be reads. To repeat their calls, here and in every check:',
          `add${again.join('')}`,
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
