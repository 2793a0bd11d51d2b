/* global document */

// This script runs in the page. It makes each column's title a button that sorts, then reverses, then restores the order.

const collator = new Intl.Collator('en', { numeric: true });

/** Undefined for a cell without a value, which goes last whichever way the column is sorted. */
function readKey(cell, isNumeric) {
  if (cell?.dataset.sort !== undefined) return Number(cell.dataset.sort);
  const text = cell?.textContent.trim() ?? '';
  if (!isNumeric) return text || undefined;
  const [number] = /-?\d*\.?\d+/.exec(text.replace(/[,$]/g, '')) ?? [];
  return number && Number(number);
}

function compare(a, b, sign) {
  if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
  return sign * (typeof a === 'number' && typeof b === 'number' ? a - b : collator.compare(a, b));
}

function sortBy(title, table, originalRows) {
  const isNumeric = title.classList.contains('numeric');
  const orders = isNumeric ? ['descending', 'ascending'] : ['ascending', 'descending'];
  const order = orders[orders.indexOf(title.getAttribute('aria-sort')) + 1];
  for (const other of title.parentElement.cells) other.removeAttribute('aria-sort');

  const keyed = originalRows.map((row) => ({ row, key: readKey(row.cells[title.cellIndex], isNumeric) }));
  if (order) {
    title.setAttribute('aria-sort', order);
    keyed.sort((a, b) => compare(a.key, b.key, order === 'ascending' ? 1 : -1));
  }
  table.tBodies[0].replaceChildren();
  for (const { row } of keyed) table.tBodies[0].append(row);
}

for (const table of document.querySelectorAll('table')) {
  const originalRows = [...table.tBodies[0].rows];
  if (originalRows.length < 2) continue;
  for (const title of table.querySelectorAll('th:not(:empty)')) {
    const button = document.createElement('button');
    button.append(...title.childNodes);
    button.addEventListener('click', () => sortBy(title, table, originalRows));
    title.append(button);
  }
}
