import { createHash } from 'node:crypto';

/** Hashes texts in order to compare two results of one run. The hash is never stored, so it may change. */
export function digestOf(parts: readonly string[]): string {
  const hash = createHash('sha1');
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest('base64');
}
