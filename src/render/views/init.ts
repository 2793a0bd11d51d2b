import type { InitFile, InitReport, InitRow } from '../../report/init.js';
import { clip, plural, shellWord } from '../../support/text.js';
import { type Block, code, type Line, list, type Medium, paragraph, table } from '../document.js';
import { noticeBlocks } from './notices.js';

const VERBS: Record<InitFile['state'], string> = { created: 'Wrote ', updated: 'Added to ', kept: 'Kept ' };
const NOTE_LENGTH = 90;

export function initView(report: InitReport, medium: Medium): Block[] {
  const added = [...report.rows, ...(report.otherRows ?? [])].filter(({ status }) => status !== 'covered');
  const noteTitle = report.tried ? 'reply, or reason' : 'note';
  return [
    ...table(added, [
      { title: 'tool', cell: ({ id, kind }) => code(clip(kind === 'tool' ? id : `${kind} ${id}`, 60)) },
      {
        title: 'status',
        cell: ({ status }) => ({ text: status, tone: status === 'drafted' ? 'good' : 'warn' }),
      },
      ...(added.some(noteOn)
        ? [{ title: noteTitle, cell: (row: InitRow) => code(clip(noteOn(row), NOTE_LENGTH)) }]
        : []),
    ]),
    paragraph(outcome(report, added)),
    ...list(report.files.map((file) => ({ text: fileLine(file, report) }))),
    ...noticeBlocks(report, medium),
    ...nextSteps(report, added),
  ];
}

function noteOn({ reason, reply, guesses, changesState }: InitRow): string {
  const guessed = guesses.length > 0 ? [`needs a real value for ${guesses.join(', ')}`] : [];
  return reason ?? reply ?? [...(changesState ? ['changes state'] : []), ...guessed].join('; ');
}

function outcome(
  { summary: { tools, drafted, waived, covered }, tried }: InitReport,
  added: InitRow[],
): string {
  if (added.length === 0) return `Nothing to add: the config covers the server's ${plural(tools, 'tool')}.`;
  const earlier = covered > 0 ? `, ${covered} already covered` : '';
  const saved = added.filter(({ draft, kind }) => kind === 'tool' && draft).length;
  const ready = saved > 0 ? ` (${saved} with a draft under x-drafts)` : '';
  return `${plural(tools, 'tool')}: ${drafted} drafted, ${waived} waived${ready}${earlier}.${tried ? '' : ' None was called.'}`;
}

function fileLine({ role, path, state }: InitFile, { toolchains }: InitReport): Line {
  const hasSetUp = role === 'workflow' && state === 'created' && toolchains.length > 0;
  return [VERBS[state], code(path), hasSetUp ? `, set up for ${toolchains.join(' and ')}` : ''];
}

function nextSteps({ tried, secrets = [], warnings }: InitReport, added: InitRow[]): Block[] {
  if (added.length === 0) return [];
  const step = (text: string, ...commands: string[]): Block[] => [
    paragraph(text),
    { type: 'code', language: 'sh', text: commands.map((command) => `lumen-bench ${command}`).join('\n') },
  ];
  const unrecorded = added.filter(({ needsRecording }) => needsRecording);
  const setting = secrets.length > 0 ? `set ${secrets.join(', ')}, ` : '';
  const needsApiToStart = warnings.some((warning) => warning.code === 'needs-recording');
  if (needsApiToStart || unrecorded.some(({ status }) => status === 'drafted'))
    return step(
      `Read the drafts, ${setting}and record the API's answers. Then bless, and commit the files:`,
      'record',
      'bless',
    );

  const example = unrecorded.find(({ guesses }) => guesses.length === 0) ?? unrecorded[0];
  const hasUntried = !tried && added.some(({ draft, status }) => draft ?? status === 'drafted');
  const bless = hasUntried ? 'Or bless the config as it is' : 'Bless the config';
  return [
    ...(hasUntried
      ? step('To call the safe drafts, and switch on those that answer well:', 'init --try')
      : []),
    ...step(`${bless}, and commit the files:`, 'bless'),
    ...(example
      ? step(
          `To gate a reply from the API, give its draft real values, ${setting}and record it:`,
          `init --draft ${shellWord(example.id)}`,
          'record',
          'bless',
        )
      : []),
  ];
}
