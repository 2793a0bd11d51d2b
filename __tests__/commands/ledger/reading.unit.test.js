import { describe, expect, test } from 'vitest';
import { builtin, call, COLUMNS, csv, jsonLines, reportOn } from './ledgers.js';

const ROWS = [
  call({ full_tokens: 12_500 }),
  builtin('src/café.ts', 6000),
  call({ token_source: 'estimated' }),
];
const [CSV, JSONL] = [csv(ROWS), jsonLines(ROWS)];
const SEMICOLONS = csv(ROWS, { delimiter: ';' });
const asCsv = (content, section) => reportOn(content, { file: 'ledger.csv', ...section });
const renamed = (text) =>
  text.replaceAll('route', 'routed_via').replaceAll('returned_tokens', 'tokens_returned');
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

function expectClean({ status, summary, leaks }) {
  expect(summary).toMatchObject({ calls: 3, optimized: 2, saved: 19_500, measuredShare: 11_500 / 19_500 });
  expect(leaks).toEqual([{ path: 'src/café.ts', calls: 1, full: 6000 }]);
  expect(status).toBe(0);
}

test.each(
  Object.entries({
    'clean CSV': CSV,
    'the other column names': renamed(CSV),
    'the other keys': renamed(JSONL),
    'a spreadsheet':
      `\ufeffsep=;\nCalls, "May";;\n;;\n${SEMICOLONS.replace(/^.*/, (header) => header.toUpperCase().replaceAll('_', ' '))};;;;;;\n\n`.replaceAll(
        '\n',
        '\r\n',
      ),
    'tabs in UTF-16': utf16(csv(ROWS, { delimiter: '\t' })),
    'big-endian JSON Lines': utf16(JSONL).swap16(),
    'Windows-1252': Buffer.from(CSV, 'latin1'),
    'CR line ends': CSV.replaceAll('\n', '\r'),
    'no last line end': CSV.trimEnd(),
    'quoted and padded cells': CSV.replace(/[^,\n]+/g, ' "$&"'),
    'values in capitals': CSV.replace('builtin_read', 'Built-in Read').replaceAll('measured', 'Measured'),
    'a column of notes': CSV.replace('\n', ',note\n').replace('measured\n', 'measured,"one,\ntwo"\n'),
    'joined files': `${csv(ROWS.slice(0, 1))}\ufeff${csv(ROWS.slice(1))}`,
    'quoted thousands': CSV.replace('12500', '"12,500"'),
    'spaced thousands and decimals': SEMICOLONS.replace('12500', '12\u00a0500,00'),
    'an exponent with every digit': CSV.replace('12500', '1.2500E+04'),
    'counts as text': JSONL.replace('12500', '"12500"'),
  }),
)('%s reads as the clean ledger does', async (_name, content) => expectClean(await asCsv(content)));

test('a path in Windows-1252 keeps the characters that Latin-1 lacks', async () => {
  const { leaks } = await asCsv(Buffer.from(CSV.replace('café', 'Zo\xeb\x92s \x80'), 'latin1'));
  expect(leaks[0].path).toBe('src/Zoë’s €.ts');
});

test('a count that could be read two ways is refused until the config says which', async () => {
  const dotted = SEMICOLONS.replace('12500', '12.500');
  const { status, problems } = await asCsv(dotted);
  expect([status, problems[0].message]).toEqual([
    2,
    expect.stringMatching(/:2: full_tokens is "12.500".*thousands/),
  ]);
  expectClean(await asCsv(dotted, { thousands: '.' }));
});

test('a character or a line end that straddles two chunks is read whole', async () => {
  const rows = Array.from({ length: 3000 }, () => builtin('ééé中中中.ts', 1));
  const { leaks, problems } = await asCsv(`${csv(rows)}nonsense\n`.replaceAll('\n', '\r\n'));
  expect(leaks).toEqual([{ path: 'ééé中中中.ts', calls: 3000, full: 3000 }]);
  expect(problems).toMatchObject([{ line: 3002 }]);
});

describe('a bad row', () => {
  test('is reported with its line, while the others are counted', async () => {
    const faults = [
      [{ full_tokens: 'many' }, 'full_tokens is "many"'],
      [{ returned_tokens: -1 }, 'returned_tokens is -1'],
      [{ returned_tokens: null }, 'returned_tokens is missing'],
      [{ full_tokens: '1.2E+04' }, 'may have been rounded'],
      [{ lines: 1.5 }, 'lines is 1.5'],
      [{ token_source: 'guessed' }, 'Valid: measured'],
      [{ route: '' }, 'route is missing'],
      [{ routed_via: 'other' }, 'given twice'],
      [{ format: 2 }, 'later release'],
    ];
    const { status, summary, problems } = await reportOn(
      `{oops\n${jsonLines(faults.map(([f]) => call(f)))}${JSONL}`,
    );
    expect(problems).toMatchObject(
      ['not one JSON object', ...faults.map(([, text]) => text)].map((text, index) => ({
        file: 'ledger.jsonl',
        line: index + 1,
        message: expect.stringContaining(text),
      })),
    );
    expect([status, summary.calls, summary.badRows]).toEqual([2, 3, 10]);
  });

  test('keeps its line below titles, empty rows and cells of several lines', async () => {
    const { problems } = await asCsv(
      `Title\n\n${COLUMNS},note\n1,a.ts,1,r,9,1,,"x\ny"\n\n2,a,b.ts,1,r,9,1,measured,z\n`,
    );
    expect(problems).toMatchObject([{ line: 7, message: expect.stringContaining('9 cells') }]);
  });

  test('with an open quote cannot swallow others unnoticed', async () => {
    const { status, problems, summary } = await asCsv(CSV.replace('src/café', '"src/café'));
    expect([status, summary.calls, problems[0].line]).toEqual([2, 1, 3]);
  });
});

test.each([
  ['JSON Lines', `${JSONL}{"ts":"2026-01-02T00:00:00Z","pa`, 4],
  ['a CSV count', `${CSV}2026-01-02T00:00:00Z,a.ts,500,smart_read,9000,1`, 5],
  ['a CSV word', `${CSV}2026-01-02T00:00:00Z,a.ts,500,smart_read,9000,1000,meas`, 5],
  ['a CSV quote', `${CSV}2026-01-02T00:00:00Z,"a`, 5],
  ['a nested object', `${jsonLines(ROWS)}{"ts":"2026","client":{"name":"a"}`, 4],
  ['a power cut', `${jsonLines(ROWS)}\0\0\0`, 4],
])('a last line torn in %s loses nothing else', async (_name, content, line) => {
  const report = await asCsv(content);
  expectClean(report);
  expect(report.warnings).toMatchObject([{ code: 'torn-row', line }]);
});

test.each([
  ['empty', '\ufeff\n\n', 'is empty'],
  ['only a header', csv([]), 'is empty'],
  ['without a column', CSV.replace('full_tokens', 'size'), 'calls.csv:1: the header lacks full_tokens'],
  ['a JSON array', JSON.stringify(ROWS), 'neither JSON Lines'],
  ['one endless line', 'x'.repeat(2 ** 21), 'one call a line'],
])('a ledger that is %s is an error', async (_name, content, message) => {
  await expect(reportOn(content, { file: 'calls.csv' })).rejects.toThrow(message);
});

test('a CSV row torn before its last count is torn, not bad', async () => {
  const header = 'ts,path,lines,route,full_tokens,returned_tokens';
  const { status, summary, warnings } = await asCsv(
    `${header}\n1,a.ts,500,read,900,100\n2,a.ts,500,read,900,`,
  );
  expect([status, summary.saved, warnings[0].code]).toEqual([0, 800, 'torn-row']);
});
