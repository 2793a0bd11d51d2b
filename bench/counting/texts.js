import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { globbySync } from 'globby';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export const MB = 1_000_000;

const NODE_MODULES = fileURLToPath(new URL('../../node_modules', import.meta.url));
const SOURCE = ['commander/lib/*.js', 'zod/src/v4/{core,classic}/*.ts', 'eslint/lib/**/*.js'];
const JSON_FILES = ['globals/globals.json', '{*,@*/*}/package.json', 'typescript/lib/*.json', '**/*.json'];

export const MIXED_TEXTS = '2 MB of source and 1 MB of JSON from node_modules, 1 MB of generated log';

export function mixedTexts() {
  return [...readFiles(SOURCE, 2 * MB), ...readFiles(JSON_FILES, MB), ...generateLogs(MB)];
}

/** Unbroken runs, by size in bytes. The counter skips a window that repeats; the last one gives it none. */
export const RUNS = {
  '=': (size) => '='.repeat(size),
  a: (size) => 'a'.repeat(size),
  spaces: (size) => ' '.repeat(size),
  CJK: (size) => '漢'.repeat(size / 3),
  'random letters': (size) => {
    const generator = xoroshiro128plus(1);
    return Buffer.from(new Uint8Array(size).map(() => uniformInt(generator, 0x61, 0x7a))).toString();
  },
};

/** Distinct files, in the order of the patterns and then of their names, until they fill the size. */
function readFiles(patterns, size) {
  const texts = new Set();
  let bytes = 0;
  for (const pattern of patterns) {
    for (const path of globbySync(pattern, { cwd: NODE_MODULES, absolute: true }).sort()) {
      const text = readFileSync(path, 'utf8');
      if (!texts.has(text)) bytes += Buffer.byteLength(text);
      texts.add(text);
      if (bytes >= size) return texts;
    }
  }
  throw new Error(`${patterns.join(', ')} hold less than ${size} bytes in node_modules. Run npm ci.`);
}

/** A seeded service log. Its random ids keep a counter's cache from doing all the work. */
function generateLogs(size) {
  const generator = xoroshiro128plus(1);
  const below = (limit) => uniformInt(generator, 0, limit - 1);
  const pick = (items) => items[below(items.length)];
  const hex = (length) => Array.from({ length }, () => below(16).toString(16)).join('');
  const noun = () => pick(['orders', 'users', 'invoices', 'sessions', 'webhooks', 'inventory']);
  const messages = [
    () => `INFO  ${pick(['GET', 'POST'])} /api/v2/${noun()}/${below(1e6)} 200 ${below(900)}ms`,
    () => `DEBUG cache miss key=${noun()}:${hex(12)} ttl=${below(3600)}s`,
    () => `WARN  slow query on ${noun()}_idx took ${below(9000)}ms, rows=${below(1e5)}`,
    () =>
      `ERROR ECONNRESET\n    at Pool.acquire (/srv/app/src/${noun()}/store.js:${below(400)}:${below(80)})`,
  ];
  let time = Date.UTC(2025, 0, 1);
  const line = () => `${new Date((time += below(500))).toISOString()} [req_${hex(16)}] ${pick(messages)()}\n`;
  return Array.from({ length: 20 }, () => {
    let log = '';
    while (log.length < size / 20) log += line();
    return log;
  });
}
