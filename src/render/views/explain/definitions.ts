import { kindOf } from '../../../model/row.js';
import type { ExplainRow } from '../../../report/explain.js';
import { sum } from '../../../support/numbers.js';
import { plural } from '../../../support/text.js';
import { type Block, joined, type Medium, muted, paragraph, strong, table } from '../../document.js';
import { barColumn, nameSpan, numberColumn, numberText, rowName } from '../common.js';

type Part = 'returned' | 'upFront' | 'description' | 'schema' | 'outputSchema';

const addUp = (part: Part) => (rows: ExplainRow[]) => sum(rows.map((row) => row[part] ?? 0));

/** What one server advertises: the totals, then the `most` costliest rows, and one line for the rest. */
export function definitionBlocks(all: ExplainRow[], most: number, medium: Medium): Block[] {
  const rows = all.filter(({ loading }) => loading !== 'never').sort((a, b) => b.returned - a.returned);
  const sent = rows.filter((row) => kindOf(row).isSentUpFront);
  const total = (part: Part) => numberText(addUp(part)(sent), medium);
  const tools = sent.filter(({ kind }) => kind === 'definition').length;
  const instructions = tools < sent.length ? ' and the instructions' : '';
  const always = rows.some(({ loading }) => loading === 'always') ? ' (* is always loaded)' : '';
  const forApps = all.length - rows.length;
  const totals = [
    [strong(`${total('returned')} tokens before any call`), `, for ${plural(tools, 'tool')}${instructions}.`],
    `${total('upFront')} tokens if the client loads tools on demand${always}.`,
    ...(forApps > 0 ? [`Left out: ${plural(forApps, 'tool')} that only an app can call.`] : []),
  ];
  const lines = [...rows.slice(0, most).map((row) => [row]), rows.slice(most)].filter(([row]) => row && most);
  const hasOutputSchema = addUp('outputSchema')(rows) > 0;
  return [
    paragraph(...joined(totals, medium === 'terminal' ? '\n' : ' ')),
    ...table(lines, [
      { title: 'tool', cell: (line) => (line[1] ? muted(`${line.length} cheaper ones`) : nameRow(line[0]!)) },
      numberColumn('tokens', medium, addUp('returned')),
      barColumn(addUp('returned')(rows), addUp('returned')),
      numberColumn('description', medium, (line) => addUp('description')(line) || null),
      numberColumn('schema', medium, (line) => addUp('schema')(line) || null),
      hasOutputSchema && numberColumn('+outputSchema', medium, (line) => addUp('outputSchema')(line) || null),
    ]),
  ];
}

function nameRow(row: ExplainRow) {
  return row.kind === 'definition' ? [nameSpan(row.id), row.loading === 'always' ? ' *' : ''] : rowName(row);
}
