import { appendFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { growthRow, timeNode } from './timing.js';

const [SMALL, LARGE] = [100_000, 1_000_000];
const MAX_GROWTH = 12;
const MAX_MEGABYTES = 300;
const BATCH = 10_000;
/** One row in this many repeats the one before it. */
const DUPLICATE_EVERY = 100;

const FORMATS = {
  'JSON Lines': { header: '', line: (row) => JSON.stringify(row) },
  CSV: { header: `${Object.keys(rowAt(0))}\n`, line: (row) => Object.values(row).join(',') },
};

export default function benchLedger(bundle) {
  const folder = mkdtempSync(join(tmpdir(), 'lumen-bench-ledger-'));
  try {
    return Object.keys(FORMATS).map((format) => rowFor(format, join(bundle, 'cli.js'), folder));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Every call has an id and a path of its own, which is the worst case for memory. */
function rowAt(index) {
  const [isBuiltin, full] = [index % 3 === 0, 3000 + ((index * 37) % 20_000)];
  return {
    ts: new Date(Date.UTC(2026, 0, 1) + index * 1000).toISOString(),
    id: `call-${index}`,
    path: `packages/part-${index % 97}/src/module-${index}.ts`,
    lines: Math.round(full / 10),
    route: isBuiltin ? 'builtin_read' : 'smart_read',
    full_tokens: full,
    returned_tokens: isBuiltin ? full : Math.round(full / 8),
    token_source: index % 7 === 0 ? 'estimated' : 'measured',
  };
}

function writeLedger(file, size, { header, line }) {
  appendFileSync(file, header);
  for (let start = 0; start < size; start += BATCH) {
    const indexes = Array.from({ length: BATCH }, (_, at) => start + at - Number(at % DUPLICATE_EVERY === 1));
    appendFileSync(file, indexes.map((index) => `${line(rowAt(index))}\n`).join(''));
  }
}

function timeRun(cli, cwd, file, size) {
  const run = timeNode([cli, 'ledger', file, '--format', 'json'], { cwd, peak: true });
  const { calls, duplicates } = JSON.parse(run.stdout).summary;
  if (duplicates !== size / DUPLICATE_EVERY || calls + duplicates !== size)
    throw new Error(`Of ${size} rows, ledger found ${calls} calls and ${duplicates} duplicates.`);
  return run;
}

function rowFor(format, cli, folder) {
  const contenders = [SMALL, LARGE].map((size) => {
    const file = join(folder, `${format}-${size}`);
    writeLedger(file, size, FORMATS[format]);
    return () => timeRun(cli, folder, file, size);
  });
  return growthRow(
    {
      work: `A ledger of 1,000,000 rows, ${format}`,
      against: 'one of 100,000',
      maxGrowth: MAX_GROWTH,
      maxMegabytes: MAX_MEGABYTES,
    },
    contenders,
  );
}
