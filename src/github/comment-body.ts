import { type Document, paragraph } from '../render/document.js';
import { fittedMarkdown } from '../render/fit.js';
import type { Environment } from '../support/context.js';
import { hashJson } from '../support/hash.js';

/** GitHub documents a comment limit of 65,536 characters, but enforces 262,144 bytes. This is under both. */
const MOST_CHARACTERS = 65_000;

/** What the hidden first line of a comment says. */
export interface Marker {
  key: string;
  commit: string;
  runId: string;
}

/** The marker must be the very start of a comment, so a quotation or a report's text cannot forge it. */
const MARKER = /^<!-- lumen-bench key=(\w+) commit=(\w+) run=(\d+) -->/;

/**
 * Returns the key that distinguishes this workflow step's comment from those of other steps and jobs. It
 * hashes `named`, the user's comment key, if given. Otherwise it hashes `parts`, which describe the step,
 * with the job's name and OS.
 */
export function commentKey(named: string | undefined, parts: unknown[], env: Environment): string {
  return hashJson(named ?? [...parts, env.GITHUB_JOB, env.RUNNER_OS]);
}

export function commentBody(document: Document, { key, commit, runId }: Marker, summaryUrl: string): string {
  const marker = `<!-- lumen-bench key=${key} commit=${commit} run=${runId} -->\n\n`;
  const notice = paragraph(
    'Shortened to fit a comment. ',
    { text: 'The job summary', href: summaryUrl },
    ' has more.',
  );
  return marker + fittedMarkdown(document, (text) => marker.length + text.length <= MOST_CHARACTERS, notice);
}

export function parseMarker(body: string): Marker | undefined {
  const [, key, commit, runId] = MARKER.exec(body) ?? [];
  return key && commit && runId ? { key, commit, runId } : undefined;
}

/** Whether two bodies are equal apart from the ids of the runs that wrote them. */
export function isSameBody(a: string, b: string): boolean {
  const withoutRunIds = (body: string) =>
    body
      .replace(/ run=\d+ -->|\/actions\/runs\/\d+>\)/g, '')
      .replaceAll('\r\n', '\n')
      .trim();
  return withoutRunIds(a) === withoutRunIds(b);
}
