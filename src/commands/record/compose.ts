import { type Project, requireSection } from '../../config/project.js';
import { serialiseHar } from '../../engine/upstream/answers/har.js';
import {
  readRecording,
  readRecordingText,
  readRecordingTime,
  recordedAnswers,
  type RecordingFile,
} from '../../engine/upstream/answers/recording-file.js';
import { buildKey } from '../../engine/upstream/answers/request-key.js';
import type { Exchange } from '../../engine/upstream/http.js';
import type { KeptAnswers } from '../../engine/upstream/kept-answers.js';
import { withLf } from '../../support/text.js';
import { sortExchanges } from './stable.js';

/** Replaces the recording. If it has these very answers, it also keeps its time, and so stays as it is. */
export function replaceAnswers(file: RecordingFile, fresh: Exchange[]): string {
  const recordedAt = readRecordingTime(file);
  const atEarlierTime = recordedAt && serialiseHar(fresh.map((exchange) => ({ ...exchange, recordedAt })));
  return atEarlierTime && atEarlierTime === withLf(readRecordingText(file)!)
    ? atEarlierTime
    : serialiseHar(fresh);
}

/** Adds new requests to the start-up recording. Its other answers stay, because every row's input hash has them. */
export function addAnswers(project: Project, file: RecordingFile, fresh: Exchange[]): string {
  const { ignore } = requireSection(project, 'upstream');
  const known = recordedAnswers(readRecording(file), ignore);
  const added = fresh.filter(({ request }) => !known.find(buildKey(request, ignore)));
  return serialiseHar(added, readRecordingText(file));
}

/** Joins the earlier answers that were asked for and the new ones, at the earlier time. */
export function completeAnswers(
  project: Project,
  file: RecordingFile,
  added: Exchange[],
  kept: KeptAnswers,
): string {
  const config = requireSection(project, 'upstream');
  if (kept.canAppend(added)) return serialiseHar(added, readRecordingText(file));
  const time = readRecordingTime(file);
  const all = [...kept.list(), ...added].map((exchange) => ({
    ...exchange,
    recordedAt: time ?? exchange.recordedAt,
  }));
  return serialiseHar(sortExchanges(all, config).flat());
}
