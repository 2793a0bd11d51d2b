import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const CAPTURES_FILE = join(import.meta.dirname, 'captures.jsonl');

/** Each line is a call with its result, and the text that each real client `sent` to the model for it. */
export function readCaptures() {
  const lines = readFileSync(CAPTURES_FILE, 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}
