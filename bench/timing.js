import { spawnSync } from 'node:child_process';
import { median } from 'simple-statistics';

const PRINT_PEAK = `data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))`;

/** Runs Node once, and fails if it does. `peak` also reads its own memory, at a small cost in time. */
export function timeNode(args, { cwd, peak = false }) {
  const started = performance.now();
  const command = peak ? ['--import', PRINT_PEAK, ...args] : args;
  const { status, stdout, stderr } = spawnSync(process.execPath, command, {
    cwd,
    // Extra certificates add a fixed time to every start of Node, which would flatter each ratio.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  const seconds = (performance.now() - started) / 1000;
  if (status !== 0)
    throw new Error(`${args.join(' ')} exited with ${status}: ${stderr}${stdout.slice(-2000)}`);
  return { seconds, stdout, megabytes: peak ? (Number(stderr.trim().split('\n').at(-1)) * 1024) / 1e6 : NaN };
}

/** The row for ten times the work: a small and a large contender, which read their peak. */
export function growthRow({ work, against, maxGrowth, maxMegabytes }, contenders) {
  const [small, large] = sideBySide(3, contenders);
  const ratio = large.seconds / small.seconds;
  return {
    work,
    against,
    ratio,
    target: `at most ${maxGrowth}× the time, in under ${maxMegabytes} MB`,
    holds: ratio <= maxGrowth && large.megabytes < maxMegabytes,
    detail: `${large.seconds.toFixed(1)} s against ${small.seconds.toFixed(1)} s; the process peaks at ${large.megabytes.toFixed(0)} MB`,
  };
}

/** Each contender's median time and highest peak. The contenders alternate, so that a busy machine slows them all alike. */
export function sideBySide(rounds, contenders) {
  const runs = contenders.map(() => []);
  for (let round = 0; round < rounds; round++) contenders.forEach((run, index) => runs[index].push(run()));
  return runs.map((results) => ({
    seconds: median(results.map(({ seconds }) => seconds)),
    eachRound: results.map(({ seconds }) => seconds),
    megabytes: Math.max(...results.map(({ megabytes }) => megabytes)),
    stdout: results[0].stdout,
  }));
}
