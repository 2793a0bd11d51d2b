import type { Effect, History, HistoryCommit } from '../../../report/history.js';
import { clip, plural } from '../../../support/text.js';
import { type Block, code, type Medium, muted, type Span, table } from '../../document.js';
import { deltaText, rowLabel } from '../common.js';
import { deltaCell } from './delta.js';

type Phrase = (string | Span)[];

const MOST_NAMED = 3;

const CAUSES = {
  input: 'new input',
  tokenizer: 'new tokenizer',
  gate: 'new gate',
  error: 'error state changed',
  empty: 'now empty',
  counting: 'new counting rules',
} as const;

/** A terminal gets the oldest commit first, because the end stays on the screen. Other media get the newest first. */
export function commitsTable(commits: readonly HistoryCommit[], history: History, medium: Medium): Block[] {
  const start = history.commits.find(({ state }) => state === 'found');
  return table(medium === 'terminal' ? commits : commits.toReversed(), [
    { title: 'commit', cell: ({ commit }) => code(commit.slice(0, 7)) },
    { title: 'date', cell: ({ date }) => ({ ...muted(date.slice(0, 10)), sortKey: Date.parse(date) }) },
    { title: 'subject', cell: (commit) => code(clip(subjectOf(commit), medium === 'terminal' ? 60 : 200)) },
    { title: 'change', numeric: true, cell: ({ delta }) => deltaCell(delta, medium) },
    {
      title: 'effect',
      cell: (commit) =>
        commit === start
          ? muted(`starts with ${plural(commit.effects.length, 'row')}`)
          : effectOf(commit, medium),
    },
  ]);
}

function subjectOf({ subject, merged }: HistoryCommit): string {
  // Shorten a merge's default subject to the part that names the pull request or the branch.
  const short = /^Merge (?:pull request #\d+|branch '[^']*')/.exec(subject)?.[0] ?? subject;
  return merged.length > 0 ? `${short}: ${merged.join('; ')}` : subject;
}

function effectOf({ state, effects }: HistoryCommit, medium: Medium): Phrase {
  if (state !== 'found')
    return [{ text: state === 'absent' ? 'baseline deleted' : 'baseline unreadable', tone: 'warn' }];
  const groups = new Map<string, Effect[]>();
  for (const effect of effects.toSorted((a, b) => Math.abs(b.delta ?? 0) - Math.abs(a.delta ?? 0))) {
    const group = groups.get(wordFor(effect)) ?? [];
    group.push(effect);
    groups.set(wordFor(effect), group);
  }
  const phrases = [...groups].map(([word, group]): Phrase => {
    if (word && group.length > MOST_NAMED) return [`${word}: ${plural(group.length, 'row')}`];
    const named = group.slice(0, MOST_NAMED).map((effect) => describe(effect, medium));
    const more = group.length > MOST_NAMED ? [` and ${group.length - MOST_NAMED} more`] : [];
    return [word && `${word}: `, ...joined(named, ', '), ...more];
  });
  return phrases.length > 0 ? joined(phrases, '; ') : [muted('no row changed')];
}

/** The label for a commit's effect on a row. A plain change of figures gets '', since the numbers show it. */
function wordFor({ status, cause, changes }: Effect): string {
  if (cause) return CAUSES[cause];
  if (changes.length > 0 || status === 'regressed' || status === 'improved') return '';
  return status === 'unchanged' ? 'renamed' : status === 'changed' ? 'pin changed' : status;
}

function describe(effect: Effect, medium: Medium): Phrase {
  const { renamedFrom, delta, changes, clientChanges = [], stepChanges = [], scrubbedChange } = effect;
  const name = code(clip(`${renamedFrom === null ? '' : `${renamedFrom} → `}${rowLabel(effect)}`, 200));
  const moves = [
    ...changes,
    ...clientChanges.map((change) => ({ ...change, figure: change.client })),
    ...(scrubbedChange ? [{ ...scrubbedChange, figure: 'scrubbed characters' }] : []),
    ...stepChanges
      .filter(({ figure }) => figure === 'returned' || figure === 'scrubbed')
      .map((change) => ({ ...change, figure: `step ${change.step}` })),
  ];
  const unseen = moves
    .filter(({ from, to }) => to - from !== delta && (!delta || (to > from && delta < 0)))
    .map(({ figure, from, to }) => ` ${figure} ${deltaText(to - from, medium)}`);
  return [name, ...(delta ? [' ', deltaCell(delta, medium)] : []), ...unseen];
}

function joined(phrases: readonly Phrase[], separator: string): Phrase {
  return phrases.flatMap((phrase, index) => (index > 0 ? [separator, ...phrase] : phrase));
}
