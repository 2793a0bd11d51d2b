import type { Cause, Explanation } from '../../../report/explanation.js';
import { type Block, code, type Medium } from '../../document.js';
import type { Words } from './cause-words.js';
import { reasonOf, sameCostWords } from './change.js';
import { clientCauseWords } from './client-words.js';
import { diffBlock } from './diff.js';

/** The main cause of a row's change as one clause, without the row's name or a full stop. */
export function causeSentence(explanation: Explanation, medium: Medium): Words {
  const cause = mainCauseOf(explanation);
  const [client] = (explanation.clients ?? []).toSorted((a, b) => b.delta - a.delta);
  // Name the client if no other cause exists, or if its figure rose while the row's own figures fell.
  if (client && (!cause || (cause.delta < 0 && client.delta > 0)))
    return ['in ', code(client.client), ', ', ...clientCauseWords(client)];
  if (!cause) return sameCostWords(explanation);
  const subject = cause.code === 'fields' ? `JSON fields ${cause.delta > 0 ? 'grew' : 'shrank'}: ` : '';
  return [subject, ...reasonOf(cause, explanation, medium)];
}

/** A few lines of diff that show the main cause. Returns no blocks if that cause has no diff. */
export function shortDiff(explanation: Explanation, medium: Medium): Block[] {
  const cause = mainCauseOf(explanation);
  const diff = cause ? cause.diff : explanation.sameCost;
  if (!diff?.hunks.length) return [];
  const isOneSided = diff.hunks[0]!.removed.length === 0 || diff.hunks[0]!.added.length === 0;
  return [
    diffBlock(
      diff,
      { hunks: 1, linesASide: isOneSided ? 4 : 2 },
      medium,
      cause ? cause.details?.encoding : explanation.sameCost?.encoding,
    ),
  ];
}

/**
 * Picks the largest rise, or else the largest fall. It skips `follows-text`, which only says that a copy of
 * the text changed along with the text.
 */
function mainCauseOf({ causes }: Explanation): Cause | undefined {
  return causes
    .filter((cause) => cause.code !== 'follows-text')
    .sort((a, b) => Number(b.delta > 0) - Number(a.delta > 0) || Math.abs(b.delta) - Math.abs(a.delta))[0];
}
