import type { ClientDetails, ExplainRow, RowDetails } from '../../../report/explain.js';
import { grouped, percentOf } from '../../../support/numbers.js';
import { type Block, code, type Medium, muted, paragraph, table } from '../../document.js';
import { changePercent, numberColumn } from '../common.js';

const LOST_WORDS = { 'shown-empty': 'shows it as empty', 'text-dropped': 'drops the text' };

/** A table of the row's tokens in each client, compared with `returned`. */
export function clientsTable(row: ExplainRow, { clients = [] }: RowDetails, medium: Medium): Block[] {
  const tokensOf = ({ client }: ClientDetails) => row.clients?.[client] ?? 0;
  const againstReturned = (details: ClientDetails) => {
    const surplus = tokensOf(details) - row.returned;
    const percent = percentOf(surplus, row.returned);
    return { text: percent === null ? '-' : changePercent(percent, surplus), sortKey: surplus };
  };
  const isNoted = clients.some((details) => notesOn(details) !== '');
  const isAnyGated = clients.some(({ gated }) => gated);
  if (clients.length === 0) return [];
  return [
    ...table<ClientDetails>(clients, [
      { title: 'client', cell: ({ client }) => code(client) },
      { title: 'version', cell: ({ version }) => muted(version) },
      numberColumn('tokens', medium, tokensOf),
      { title: 'against returned', numeric: true, cell: againstReturned },
      ...(isNoted ? [{ title: 'note', cell: notesOn }] : []),
    ]),
    paragraph(
      muted(
        `Tokens are before any cut.${isAnyGated ? '' : ' To gate a client, list it under clients in the config.'}`,
      ),
    ),
  ];
}

function notesOn({ gated, cut, lost }: ClientDetails): string {
  return [gated && 'gated', cut && `cuts at ${grouped(cut.at)} ${cut.unit}`, lost && LOST_WORDS[lost]]
    .filter(Boolean)
    .join('; ');
}
