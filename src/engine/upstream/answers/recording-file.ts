import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Project } from '../../../config/project.js';
import type { Context } from '../../../support/context.js';
import { relativePath } from '../../../support/files.js';
import { hashJson } from '../../../support/hash.js';
import { LIMITS } from '../../../support/limits.js';
import { readSavedText } from '../../../support/saved-text.js';
import type { Exchange } from '../http.js';
import type { AnswerSet } from './answer-set.js';
import { readVetted } from './exports.js';
import { parseHar } from './har.js';
import { listRpcIds } from './json-rpc.js';
import { RecordedAnswers } from './recorded-answers.js';
import { buildHashGroup, buildKey, type Ignore } from './request-key.js';

export interface RecordingFile {
  path: string;
  /** The path for messages, relative to the folder that the command ran in. */
  name: string;
  context: Context;
}

const START_UP = '_start-up';
const LONGEST_NAME = 120;

/** The file of a scenario's recording, or of the start-up recording if `id` is undefined. */
export function locateRecording({ files, context }: Project, id: string | undefined): RecordingFile {
  const path = join(files.recordings, `${id === undefined ? START_UP : toFileName(id)}.har`);
  return { path, name: relativePath(context.cwd, path), context };
}

/** Names the HAR files that belong to no scenario. They are never deleted, because they can be the user's exports. */
export function listUnusedRecordings(project: Project): string[] {
  const { files, context, config } = project;
  if (!existsSync(files.recordings)) return [];
  const used = new Set(
    [undefined, ...config.scenarios.keys()].map((id) => locateRecording(project, id).name),
  );
  return readdirSync(files.recordings, { recursive: true, encoding: 'utf8' })
    .map((name) => relativePath(context.cwd, join(files.recordings, name)))
    .filter((name) => name.endsWith('.har') && !used.has(name))
    .sort();
}

/** A slash in an id makes a folder. Characters and names that are unsafe on any system are percent-encoded. */
export function toFileName(id: string): string {
  const escape = (text: string) => Buffer.from(text).toString('hex').toUpperCase().replace(/../g, '%$&');
  const parts = id.split('/').includes('') ? [id] : id.split('/');
  const name = parts
    .map((part) =>
      part.replace(/[^\w.-]+|^[._]|\.(?=$|har$)|^(?=(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))./giu, escape),
    )
    .join('/');
  return name.length <= LONGEST_NAME ? name : `${name.slice(0, LONGEST_NAME - 17)}-${hashJson(id)}`;
}

/** Returns undefined if the file does not exist. */
export function readRecordingText({ path, name }: RecordingFile): string | undefined {
  return readSavedText(path, name, LIMITS.recordingBytes);
}

export function readRecording(file: RecordingFile): Exchange[] {
  const saved = readRecordingText(file);
  return saved === undefined
    ? []
    : readVetted(file, saved, (text) => parseHar(text, file.name, dirname(file.path)));
}

/** Finds the time without parsing the file, which can be large, or damaged and about to be replaced. */
export function readRecordingTime(file: RecordingFile): number | undefined {
  const [, time = ''] = /"_recordedAt"\s*:\s*"([^"]*)"/.exec(readRecordingText(file) ?? '') ?? [];
  return Date.parse(time) || undefined;
}

export function recordedAnswers(exchanges: readonly Exchange[], ignore: Ignore): AnswerSet {
  const listed = exchanges.map(({ request, answer, place = 'this run', bodyFault }) => ({
    key: buildKey(request, ignore),
    request: `${request.method} ${request.url.href}`,
    place,
    answer,
    bodyFault,
    rpcIds: listRpcIds(request),
    ...(!request.headers && {
      hashGroup: buildHashGroup(request, ignore),
      mayBeRounded: ignore.body.length > 0,
    }),
  }));
  return new RecordedAnswers(listed);
}
