import type { RowKey } from '../../model/row.js';
import type { Warning } from '../../report/common.js';
import { grouped } from '../../support/numbers.js';
import { plural } from '../../support/text.js';
import type { ClientLoss } from './losses.js';

export interface RowLosses extends RowKey {
  losses: readonly ClientLoss[];
  /**
   * Whether `limits.maxTokens` is set for the scenario. If so, the user has accepted the reply's size, and
   * gets no warning that a client would cut it.
   */
  acceptsSize?: boolean;
}

const MOST_ROWS_NAMED = 5;

/** Returns at most one `cut-by-client` and one `lost-in-client` warning, however many rows are affected. */
export function clientWarnings(rows: readonly RowLosses[]): Warning[] {
  const cut = keepLosses(rows, ({ how }, row) => how === 'cut' && !row.acceptsSize);
  const lost = keepLosses(rows, ({ how }) => how !== 'cut');
  return [...warning('cut-by-client', cut, describeCuts), ...warning('lost-in-client', lost, describeLosses)];
}

function keepLosses(rows: readonly RowLosses[], keeps: (loss: ClientLoss, row: RowLosses) => boolean) {
  return rows
    .map((row) => ({ ...row, losses: row.losses.filter((loss) => keeps(loss, row)) }))
    .filter(({ losses }) => losses.length > 0);
}

function warning(code: string, rows: RowLosses[], describe: (rows: RowLosses[]) => string): Warning[] {
  if (rows.length === 0) return [];
  const { kind = null, id = null } = rows.length === 1 ? rows[0]! : {};
  return [{ code, kind, id, message: describe(rows) }];
}

function describeCuts(rows: RowLosses[]): string {
  const cuts = rows
    .flatMap(({ losses }) => losses.filter((loss) => loss.how === 'cut'))
    .map(({ client, cut }) => `${client} at ${grouped(cut.at)} ${cut.unit}`);
  const subject = rows.length === 1 ? 'the reply' : nameReplies(rows);
  const remedy = `Page ${rows.length === 1 ? 'it' : 'them'}, or set limits.maxTokens to accept the size.`;
  return `clients cut ${subject} before the model sees the end: ${distinct(cuts).join(', ')}. ${remedy}`;
}

function describeLosses(rows: RowLosses[]): string {
  const clause = (how: ClientLoss['how'], predicate: (replies: string) => string) => {
    const affected = keepLosses(rows, (loss) => loss.how === how);
    if (affected.length === 0) return [];
    const clients = distinct(affected.flatMap(({ losses }) => losses.map(({ client }) => client)));
    return `${clients.join(', ')} would ${predicate(rows.length === 1 ? 'the reply' : nameReplies(affected))}`;
  };
  const clauses = [
    clause('shown-empty', (replies) => `show ${replies} as empty`),
    clause('text-dropped', (replies) => `drop the text of ${replies}`),
  ].flat();
  return `${clauses.join('; ')}. Put what the model needs in a text block, and in structuredContent too if there is one.`;
}

function nameReplies(rows: RowLosses[]): string {
  const ids = rows.slice(0, MOST_ROWS_NAMED).map(({ id }) => id);
  if (rows.length > ids.length) ids.push(`and ${grouped(rows.length - ids.length)} more`);
  return `${plural(rows.length, 'reply', 'replies')} (${ids.join(', ')})`;
}

function distinct(texts: string[]): string[] {
  return [...new Set(texts)];
}
