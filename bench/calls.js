import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { median } from 'simple-statistics';
import { growthRow, timeNode } from './timing.js';

const TOY = join(import.meta.dirname, '../__tests__/support/servers/toy.js');
const TOOLS = `const call = ({ path }) => (path ? fs.readFileSync(path, 'utf8') : 'Two hits');
export default { read: { call }, rewrite: { call }, search: { call } };`;
const CONFIG = JSON.stringify({ server: { command: ['node', TOY] }, upstream: { refuse: ['*'] } });
const CALLS = 300;
const MAX_MILLISECONDS = 5;

export default async function benchCalls(bundle) {
  const cli = join(bundle, 'cli.js');
  const folder = mkdtempSync(join(tmpdir(), 'lumen-bench-calls-'));
  try {
    writeFileSync(join(folder, 'tools.mjs'), TOOLS);
    writeFileSync(join(folder, 'lumen-bench.json'), CONFIG);
    return [
      await captureRow(cli, folder, 'read'),
      await captureRow(cli, folder, 'rewrite'),
      importRow(cli, folder),
    ];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

async function connect(args, cwd) {
  const child = spawn(process.execPath, args, { cwd, stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  let id = 0;
  const request = async (method, params) => {
    const started = performance.now();
    child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: ++id, method, params })}\n`);
    if (!JSON.parse((await lines.next()).value).result) throw new Error(`${method} failed.`);
    return performance.now() - started;
  };
  await request('initialize', { protocolVersion: '2025-11-25' });
  await request('tools/list');
  return { request, close: () => once(child.stdin.end() && child, 'exit') };
}

/** The file is new in each call, so it has to be kept each time. The calls alternate between the two servers. */
async function captureRow(cli, folder, name) {
  const servers = [await connect([TOY], folder), await connect([cli, 'capture'], folder)];
  const times = [[], []];
  for (let call = 0; call < CALLS; call++) {
    const path = join(folder, `${name}-${call}.md`);
    writeFileSync(path, `Line ${call} of a note about the export.\n`.repeat(250));
    for (const [index, { request }] of servers.entries())
      times[index].push(await request('tools/call', { name, arguments: { path } }));
  }
  for (const { close } of servers) await close();
  const [direct, captured] = times.map(median);
  return {
    work: `A ${name === 'read' ? 'read' : 'write'} through capture, with a file and a reply of 9 kB`,
    against: 'the same call made directly',
    ratio: captured / direct,
    target: `at most ${MAX_MILLISECONDS} ms more`,
    holds: captured - direct <= MAX_MILLISECONDS,
    detail: `${captured.toFixed(1)} ms against ${direct.toFixed(1)} ms, the medians of ${CALLS} calls`,
  };
}

/** Every call has arguments of its own, which is the worst case for memory. */
function writeTranscript(file, megabytes) {
  const reply = 'A ticket about the slow export. '.repeat(55);
  const pair = (index) =>
    [
      { type: 'tool_use', id: `toolu_${index}`, name: 'mcp__toy__search', input: { q: `word ${index}` } },
      { type: 'tool_result', tool_use_id: `toolu_${index}`, content: reply },
    ]
      .map((block) => `${JSON.stringify({ message: { content: [block] } })}\n`)
      .join('');
  for (let [index, bytes] = [0, 0]; bytes < megabytes * 1e6;) {
    const batch = Array.from({ length: 500 }, () => pair(index++)).join('');
    appendFileSync(file, batch);
    bytes += batch.length;
  }
}

function importRow(cli, cwd) {
  const contenders = [20, 200].map((megabytes) => {
    const file = join(cwd, `${megabytes}.jsonl`);
    writeTranscript(file, megabytes);
    return () => {
      writeFileSync(join(cwd, 'lumen-bench.json'), CONFIG);
      const run = timeNode([cli, 'add', '--from', file, '--format', 'json'], { cwd, peak: true });
      if (JSON.parse(run.stdout).written.scenarios !== 1) throw new Error('add wrote no scenario.');
      return run;
    };
  });
  return growthRow(
    { work: 'add, from a transcript of 200 MB', against: 'one of 20 MB', maxGrowth: 12, maxMegabytes: 300 },
    contenders,
  );
}
