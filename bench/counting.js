import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { mean } from 'simple-statistics';
import ts from 'typescript';
import { TOKENIZER_NAMES } from '../src/model/tokenizer.js';
import { MB, MIXED_TEXTS, mixedTexts, RUNS } from './counting/texts.js';

const TIME_COUNTER = fileURLToPath(new URL('counting/time-counter.js', import.meta.url));
const SOURCE = fileURLToPath(new URL('../src/engine/tokenizer', import.meta.url));
/** Inside the project, so that the compiled counter finds its rank tables. */
const SCRATCH = fileURLToPath(new URL('../node_modules/.cache', import.meta.url));

const OURS = 'lumen-bench';
const RIVAL = 'gpt-tokenizer';
const ORACLE = 'tiktoken';
/** The two slow counters have no target, so they run once. */
const ROUNDS = { [OURS]: 9, [RIVAL]: 9, 'js-tiktoken': 1, [ORACLE]: 1 };
const RUN_ROUNDS = 3;
const MIN_SPEEDUP = 3;
const MAX_GROWTH = 15;

export default async function benchCounting() {
  mkdirSync(SCRATCH, { recursive: true });
  const folder = mkdtempSync(join(SCRATCH, 'lumen-bench-counting-'));
  try {
    const timerFor = prepareTimers(folder);
    const mixed = timerFor('mixed', mixedTexts());
    return [
      ...TOKENIZER_NAMES.flatMap((encoding) => peerRows(mixed, encoding)),
      ...TOKENIZER_NAMES.map((encoding) => longRunRow(timerFor, encoding)),
    ];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Compiles the counter first, so that no TypeScript loader is timed with it. */
function prepareTimers(folder) {
  const compilerOptions = { module: 'esnext', target: 'es2023' };
  for (const file of readdirSync(SOURCE)) {
    const { outputText } = ts.transpileModule(readFileSync(join(SOURCE, file), 'utf8'), { compilerOptions });
    writeFileSync(join(folder, file.replace(/ts$/, 'js')), outputText);
  }
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ type: 'module' }));
  const entry = pathToFileURL(join(folder, 'tokenizer.js')).href;
  return (name, texts) => {
    const file = join(folder, `${name}.json`);
    writeFileSync(file, JSON.stringify(texts));
    return {
      megabytes: texts.reduce((sum, text) => sum + Buffer.byteLength(text), 0) / MB,
      time: (counter, encoding) =>
        JSON.parse(execFileSync(process.execPath, [TIME_COUNTER, counter, encoding, file, entry])),
    };
  };
}

/** Gives each counter's mean figures. The counters alternate, so that a busy machine slows them all alike. */
function means(contenders) {
  const runs = contenders.map(() => []);
  for (let round = 0; contenders.some(({ rounds }) => round < rounds); round++) {
    contenders.forEach(({ rounds, run }, index) => round < rounds && runs[index].push(run()));
  }
  const meanOf = (results, figure) => [figure, mean(results.map((result) => result[figure]))];
  return runs.map((results) =>
    Object.fromEntries(Object.keys(results[0]).map((figure) => meanOf(results, figure))),
  );
}

function peerRows({ megabytes, time }, encoding) {
  const counters = Object.keys(ROUNDS);
  const results = means(counters.map((name) => ({ rounds: ROUNDS[name], run: () => time(name, encoding) })));
  const [ours, expected] = [results[counters.indexOf(OURS)], results[counters.indexOf(ORACLE)].tokens];
  if (ours.tokens !== expected) {
    throw new Error(`${encoding}: counted ${ours.tokens} tokens where ${ORACLE} counts ${expected}.`);
  }
  const speed = ({ countMs, loadMs }) =>
    `${((megabytes * 1000) / countMs).toFixed(1)} MB/s after a ${loadMs.toFixed(0)} ms load`;
  const rows = results.map((peer, index) => {
    const against = counters[index];
    const ratio = peer.countMs / ours.countMs;
    return {
      work: `Counting ${megabytes.toFixed(1)} MB, first pass, ${encoding}`,
      against,
      ratio,
      target: against === RIVAL ? `at least ${MIN_SPEEDUP}× its speed` : 'none',
      holds: against === RIVAL ? ratio >= MIN_SPEEDUP : null,
      detail: `${speed(ours)}, against ${speed(peer)}${against === RIVAL ? `; ${MIXED_TEXTS}` : ''}`,
    };
  });
  return rows.filter(({ against }) => against !== OURS);
}

/** The ratio is that of the run which grows most. */
function longRunRow(timerFor, encoding) {
  const runs = Object.entries(RUNS).map(([name, make]) => {
    const timers = [1, 10].map((size) => timerFor(`run-${size}`, [make(size * MB)]));
    const [short, long] = means(
      timers.map(({ time }) => ({ rounds: RUN_ROUNDS, run: () => time(OURS, encoding) })),
    );
    return { name, ...long, growth: long.countMs / short.countMs };
  });
  const ratio = Math.max(...runs.map(({ growth }) => growth));
  const times = runs.map(
    ({ name, growth, countMs }) => `${name} ${growth.toFixed(1)}× (${countMs.toFixed(0)} ms)`,
  );
  const peak = Math.max(...runs.map(({ peakBytes }) => peakBytes)) / MB;
  return {
    work: `Counting one unbroken run of 10 MB, ${encoding}`,
    against: 'the same of 1 MB',
    ratio,
    target: `at most ${MAX_GROWTH}× the time`,
    holds: ratio <= MAX_GROWTH,
    detail: `${times.join(', ')}; the process peaks at ${peak.toFixed(0)} MB`,
  };
}
