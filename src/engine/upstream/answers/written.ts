import { readFileSync, statSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import { configError, type Project, requireSection } from '../../../config/project.js';
import { type AnswerConfig, parseRequestLine } from '../../../config/sections/upstream.js';
import { errnoOf, messageOf } from '../../../support/errors.js';
import { textOf } from '../../../support/files.js';
import type { KeyPath } from '../../../support/json.js';
import { LIMITS, mebibytes } from '../../../support/limits.js';
import { withLf } from '../../../support/text.js';
import { endToEnd, findHeader, toHeaderList } from '../http.js';
import { decompressed } from '../network/bodies.js';
import { AnswerSet, type ListedAnswer } from './answer-set.js';
import { parsePattern } from './request-key.js';

/** Content types are part of the input hash, so they do not come from a library, whose table could change. */
const CONTENT_TYPES: Record<string, string> = {
  '.json': 'application/json',
  '.html': 'text/html; charset=utf-8',
  '.xml': 'application/xml',
  '.csv': 'text/csv; charset=utf-8',
  '.sse': 'text/event-stream',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.pdf': 'application/pdf',
};

/** Loads the answers that are written in the config. `path` is their key path, for error messages. */
export function writtenAnswers(project: Project, answers: readonly AnswerConfig[], path: KeyPath): AnswerSet {
  const upstream = requireSection(project, 'upstream');
  const listed = answers.map((written, index): ListedAnswer => {
    const at = [...path, index];
    const { method, url } = parseRequestLine(written.request, upstream)!;
    const given = toHeaderList(written.headers ?? {});
    const headers = endToEnd(given, method);
    const body = decompressed(readBody(project, written, at), findHeader(given, 'content-encoding'));
    if (!body)
      throw configError(
        project,
        at,
        `the answer is above the limit of ${mebibytes(LIMITS.answerBytes)} once it is decompressed. Use a smaller one.`,
      );
    if (body.length > 0 && !findHeader(headers, 'content-type'))
      headers.push(['content-type', guessContentType(written, body)]);
    return {
      key: parsePattern(method, url, upstream.ignore),
      request: `${method} ${url}`,
      // This is a getter because finding the line is slow, and only an error message needs it.
      get place() {
        return `${project.source.name}:${project.source.lineOf(at)}`;
      },
      answer: { status: written.status ?? 200, headers, body },
    };
  });
  return new AnswerSet('config', listed);
}

function readBody(project: Project, { json, text = '', file }: AnswerConfig, at: KeyPath): Buffer {
  const refuseSize = (size: number) => {
    if (size <= LIMITS.answerBytes) return;
    const excess = `${mebibytes(size)}, above the limit of ${mebibytes(LIMITS.answerBytes)}`;
    throw configError(project, at, `the answer is ${excess}. Use a smaller one.`);
  };
  const reading = <T>(read: (path: string) => T): T => {
    try {
      return read(resolve(project.folder, file!));
    } catch (error) {
      const cause = errnoOf(error) === 'ENOENT' ? 'there is no such file' : messageOf(error);
      const fault = `cannot read ${file}: ${cause}. Paths start at the config's folder.`;
      throw configError(project, [...at, 'file'], fault);
    }
  };
  if (file === undefined) {
    const body = Buffer.from(json === undefined ? text : JSON.stringify(json));
    refuseSize(body.length);
    return body;
  }
  refuseSize(reading((path) => statSync(path).size));
  const bytes = reading((path) => readFileSync(path));
  // Normalise a text file's line ends and byte-order mark, because they differ between machines.
  const saved = extname(file) === '.pdf' ? undefined : textOf(bytes);
  return saved === undefined ? bytes : Buffer.from(withLf(saved).replace(/^\ufeff/, ''));
}

function guessContentType({ json, file = '' }: AnswerConfig, body: Buffer): string {
  const known =
    CONTENT_TYPES[json === undefined ? extname(file.replace(/\.(gz|br)$/, '')).toLowerCase() : '.json'];
  return known ?? (textOf(body) === undefined ? 'application/octet-stream' : 'text/plain; charset=utf-8');
}
