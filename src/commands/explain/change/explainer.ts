import { memoised } from '../../../engine/count/counter.js';
import { snapshotText } from '../../../engine/snapshots/text.js';
import { CLIENT_NAMES } from '../../../model/clients.js';
import type { Entry } from '../../../model/entry.js';
import type { Reply } from '../../../model/reply.js';
import type { Explanation } from '../../../report/explanation.js';
import type { Row } from '../../../report/gate.js';
import { type Counters, estimateWork, isTooLarge, toPayloads } from '../payload.js';
import { findWaste } from '../waste/waste.js';
import { findCause, type Movement, sameCostDiff } from './causes.js';
import { findClientCause, movedDifferently } from './client-causes.js';
import { type EarlierSources, findEarlier } from './earlier.js';

// These limits bound the work and the size of one report. `estimateWork` defines weight.
const MOST_ROWS = 500;
const MOST_ROWS_IN_DETAIL = 40;
const MOST_WEIGHT = 24_000_000;

export interface ChangedRow extends Pick<Row, 'changes' | 'clientChanges' | 'clients'> {
  entry: Entry;
  present: readonly Reply[];
  /** Whether the gate knows that the reply differs, even if no total moved. */
  isKnownToDiffer: boolean;
}

/** Explains changed rows one after another. Later rows get less detail, and none once a limit is reached. */
export class ChangeExplainer {
  private rows = 0;
  private weight = 0;

  constructor(
    private readonly sources: EarlierSources,
    private readonly counters: Counters,
  ) {}

  get isFull(): boolean {
    return this.rows >= MOST_ROWS || this.weight >= MOST_WEIGHT;
  }

  /** Returns undefined if nothing shows that the row changed. */
  async explain(row: ChangedRow): Promise<Explanation | undefined> {
    const { entry, present, changes } = row;
    const { kind, id } = entry;
    const { counters } = this;
    const moved = changes.filter((change): change is Movement => change.figure !== 'returned');
    const hasMoved = moved.length > 0 || Boolean(row.clientChanges?.length);
    const after = toPayloads(kind, present);
    const earlier = isTooLarge(after)
      ? 'too-large'
      : await findEarlier(entry, present, this.sources, counters.count);
    if (!hasMoved) {
      const isSame =
        typeof earlier === 'object' && earlier.isSnapshot
          ? snapshotText(kind, earlier.replies) === snapshotText(kind, present)
          : !row.isKnownToDiffer;
      if (isSame) return undefined;
    }
    const inDetail = ++this.rows <= MOST_ROWS_IN_DETAIL;
    if (earlier === 'too-large') {
      const code = 'unknown' as const;
      const causes = moved.map(({ figure, from, to }) => ({ figure, delta: to - from, code }));
      return { kind, id, basis: 'too-large', causes };
    }

    const before = earlier?.payloads;
    this.weight += estimateWork(after) + estimateWork(before ?? []);
    const causes = moved.map((movement) => findCause(movement, { kind, before, after, moved }, counters));
    const sameCost =
      earlier && (earlier.isSnapshot || !hasMoved)
        ? sameCostDiff({ kind, moved }, earlier, { replies: present, payloads: after }, counters)
        : undefined;
    // If no figure moved, the "earlier" reply from the store may be the present one. It then counts as a
    // comparison only if a difference was found.
    const isCompared = earlier && (hasMoved || earlier.isSnapshot || sameCost);
    const isUnexplained = inDetail && causes.some(({ code }) => code === 'unknown');
    return {
      kind,
      id,
      basis: isCompared ? 'both-replies' : 'present-reply',
      causes: inDetail ? causes : causes.map(({ diff, breakdown, ...cause }) => cause),
      clients: this.clientCauses(row, earlier?.matchesClients ? earlier.replies : undefined),
      sameCost,
      waste: isUnexplained ? (await findWaste(kind, after, counters.count)).waste : undefined,
    };
  }

  private clientCauses(row: ChangedRow, before: readonly Reply[] | undefined) {
    const { entry, present, changes, clientChanges, clients } = row;
    const deltaOf = ({ from, to } = { from: 0, to: 0 }) => to - from;
    const returnedDelta = deltaOf(changes.find(({ figure }) => figure === 'returned'));
    const diverging = CLIENT_NAMES.flatMap((client) => {
      if (entry.clients?.[client] === undefined || clients?.[client] === undefined) return [];
      const move = { client, delta: deltaOf(clientChanges?.find((change) => change.client === client)) };
      return movedDifferently(move, returnedDelta) ? move : [];
    });
    if (diverging.length === 0) return undefined;
    const count = memoised((text) => this.counters.tokenizer.count(text));
    return diverging.map((move) => findClientCause(move, before, present, count));
  }
}
