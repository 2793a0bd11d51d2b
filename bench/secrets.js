import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { median } from 'simple-statistics';
import { blessReads } from './check.js';
import { timeNode } from './timing.js';

const [FILES, MAX_RATIO] = [200, 1.05];
const [SMALL, LARGE, MAX_GROWTH] = [50_000, 500_000, 12];
const ROUNDS = Number(process.env.ROUNDS ?? 7);

/** The redactor cannot be switched off, so its work is timed alone, in a new process as in a run. */
export default async function benchSecrets(bundle) {
  const folder = mkdtempSync(join(tmpdir(), 'lumen-bench-secrets-'));
  try {
    const [cli, worker] = [join(bundle, 'cli.js'), join(folder, 'redact.cjs')];
    const entryPoints = [join(import.meta.dirname, 'secrets/redact.js')];
    buildSync({ entryPoints, outfile: worker, bundle: true, platform: 'node' });
    const { cwd, sources } = blessReads(cli, folder, FILES);
    const timeWorker = (...args) => Number(timeNode([worker, ...args.map(String)], { cwd }).stdout);
    const timeRounds = (rounds, time) => median(Array.from({ length: rounds }, time));

    const check = timeRounds(ROUNDS, () => timeNode([cli, 'check'], { cwd }).seconds * 1000);
    const redactor = timeRounds(ROUNDS, () => timeWorker('reads', sources));
    const [small, large] = [SMALL, LARGE].map((size) => timeWorker('hostile', size));
    const ratio = check / (check - redactor);
    return [
      {
        work: `\`check\`, ${FILES} reads of 25 KB`,
        against: 'the same less the time of a redactor that knows ten secrets',
        ...{ ratio, target: `at most ${MAX_RATIO}× its time`, holds: ratio <= MAX_RATIO },
        detail: `${redactor.toFixed(0)} ms of ${check.toFixed(0)} ms`,
      },
      {
        work: 'Masking and cleaning 500 KB of each text that is made to be slow',
        against: '50 KB',
        ...{
          ratio: large / small,
          target: `at most ${MAX_GROWTH}× the time`,
          holds: large / small <= MAX_GROWTH,
        },
        detail: `${large.toFixed(0)} ms against ${small.toFixed(0)} ms`,
      },
    ];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
