import { pipeline } from 'node:stream/promises';
import { CsvError, parse } from 'csv-parse';
import { lineCount } from '../../report/ratios.js';
import { sum } from '../../support/numbers.js';
import type { RowListener, RowValues } from './call.js';
import { CSV_DIALECT, type Header, isHeader } from './csv-header.js';
import { columnNamed, isBuiltinRead, REQUIRED_COLUMNS, TOKEN_SOURCES } from './format.js';
import { LONGEST_ROW } from './text.js';

export function readCsv(pieces: AsyncIterable<string>, header: Header, listener: RowListener): Promise<void> {
  return new CsvReader(header, listener).read(pieces);
}

class CsvReader {
  /** The line on which the next record starts. */
  private line: number;
  /** The number of the file's last line, if that line has no newline at its end. */
  private unendedLine: number | undefined;

  constructor(
    private readonly header: Header,
    private readonly listener: RowListener,
  ) {
    this.line = header.line;
  }

  async read(pieces: AsyncIterable<string>): Promise<void> {
    const parser = parse({
      ...CSV_DIALECT,
      delimiter: this.header.delimiter,
      max_record_size: LONGEST_ROW,
      // Records are handled in this callback, because the stream would drop its buffered records on an error.
      on_record: (record) => void this.handleRecord(record),
    });
    try {
      await pipeline(this.skipTitleRows(pieces), parser.resume());
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      if (this.line === this.unendedLine) this.listener.torn(this.line);
      else this.listener.bad(this.line, 'a quote is never closed, so no row from here on could be read.');
    }
  }

  private async *skipTitleRows(pieces: AsyncIterable<string>): AsyncGenerator<string> {
    let lines = 0;
    for await (const piece of pieces) {
      const titles = this.header.line - 1 - lines;
      lines += lineCount(piece);
      if (!piece.endsWith('\n')) this.unendedLine = lines;
      yield titles > 0 ? piece.split('\n').slice(titles).join('\n') : piece;
    }
  }

  private handleRecord(record: string[]): void {
    const { line } = this;
    this.line += 1 + sum(record.map((cell) => (cell.includes('\n') ? cell.split('\n').length - 1 : 0)));
    if (record.every((cell) => cell.trim() === '')) return;

    const { columns, delimiter } = this.header;
    const cells: RowValues = {};
    for (const [index, column] of columns.entries()) if (column) cells[column] = record[index];
    // This skips the header, and any repeated header in a file that was concatenated from several.
    if (columnNamed(String(cells.ts)) === 'ts' && isHeader(record.map(columnNamed))) return;
    if (line === this.unendedLine && isCutShort(cells)) return this.listener.torn(line);

    const fault = this.misalignment(record);
    if (fault) this.listener.bad(line, fault);
    // In a comma-separated file, a comma inside a number is taken as a thousands separator.
    else this.listener.row(line, cells, delimiter === ',' ? ',' : undefined);
  }

  private misalignment(record: readonly string[]): string | undefined {
    const { columns } = this.header;
    if (record.slice(columns.length).some((cell) => cell.trim() !== ''))
      return `the row has ${record.length} cells, and the header ${columns.length}. Quote a cell that holds the delimiter.`;
    const broken = columns.find((column, index) => column && record[index]?.trim().includes('\n'));
    return broken && `${broken} runs over several lines. Look for a quote that is not closed.`;
  }
}

/** Whether the last row looks partly written: it lacks cells, or ends in the middle of its `token_source`. */
function isCutShort(cells: RowValues): boolean {
  if (REQUIRED_COLUMNS.some((column) => cells[column] === undefined)) return true;
  if (!('token_source' in cells)) return cells.returned_tokens === '' && !isBuiltinRead(String(cells.route));
  const written = cells.token_source;
  if (typeof written !== 'string') return true;
  return written !== '' && TOKEN_SOURCES.some((source) => source !== written && source.startsWith(written));
}
