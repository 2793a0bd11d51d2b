import { configError, type Project, requireSection } from '../../config/project.js';
import type { Scenario } from '../../config/scenarios.js';
import type { UpstreamConfig } from '../../config/sections/upstream.js';
import { serialiseHar } from '../../engine/upstream/answers/har.js';
import {
  locateRecording,
  readRecording,
  readRecordingText,
  readRecordingTime,
  recordedAnswers,
  type RecordingFile,
} from '../../engine/upstream/answers/recording-file.js';
import { buildKey } from '../../engine/upstream/answers/request-key.js';
import type { Exchange } from '../../engine/upstream/http.js';
import type { KeptAnswers } from '../../engine/upstream/kept-answers.js';
import type { Recorder } from '../../engine/upstream/recorder.js';
import { describeReplaced } from '../../engine/upstream/stand-ins.js';
import type { Problem, Warning } from '../../report/common.js';
import type { RecordRow } from '../../report/record.js';
import { LIMITS, mebibytes } from '../../support/limits.js';
import { withLf } from '../../support/text.js';
import { changeTogether, writeAtomically } from '../../support/write.js';
import type { ScenarioRun } from './run.js';
import { sortExchanges, stableExchanges } from './stable.js';
import { describeTimeDependence } from './times.js';

/** A recording that is ready to be written. */
interface Draft extends ScenarioRun {
  file: RecordingFile;
  answers: number;
  text: string;
  warnings: Warning[];
}

/**
 * Writes the recordings, once every scenario has run. If the run had a problem, no earlier recording is replaced.
 * A scenario's first recording is saved even if an expectation failed, so that the user can read the answers.
 */
export function saveRecordings(
  project: Project,
  recorder: Recorder,
  runs: readonly ScenarioRun[],
  isWhole: boolean,
) {
  const drafts = runs.map((run) => draftRecording(project, recorder, run, isWhole));
  const problems = drafts.flatMap((draft) => draft.problems);
  const decideStatus = (draft: Draft): RecordRow['status'] => {
    if (draft.writingTools.length > 0) return 'skipped';
    if (draft.answers === 0) return draft.problems.length > 0 ? 'not-saved' : 'no-requests';
    if (draft.problems.some(({ code }) => code !== 'expectation')) return 'not-saved';
    const earlier = readRecordingText(draft.file);
    if (earlier === undefined) return 'recorded';
    if (withLf(earlier) === withLf(draft.text)) return 'unchanged';
    return problems.length > 0 ? 'not-saved' : 'recorded';
  };

  const rows: RecordRow[] = [];
  const changed: Draft[] = [];
  const warnings: Warning[] = [];
  for (const draft of drafts) {
    const { scenario, file, answers, writingTools } = draft;
    const status = decideStatus(draft);
    if (status === 'recorded') changed.push(draft);
    if (status !== 'not-saved') warnings.push(...draft.warnings);
    if (!scenario && status === 'no-requests') continue;
    const key = scenario
      ? ({ id: scenario.id, kind: 'scenario' } as const)
      : ({ id: 'start-up', kind: 'start-up' } as const);
    rows.push({ ...key, status, answers, file: answers > 0 ? file.name : null, writingTools });
  }
  changeTogether(() => changed.forEach(({ file, text }) => writeAtomically(file.path, text)));
  return { rows, problems, warnings };
}

function draftRecording(project: Project, recorder: Recorder, run: ScenarioRun, isWhole: boolean): Draft {
  const config = requireSection(project, 'upstream');
  const { scenario } = run;
  const file = locateRecording(project, scenario?.id);
  const { exchanges: live, replaced } = recorder.listCleaned(scenario);
  const fresh = stableExchanges(live, config);
  const kept = recorder.findKept(scenario);
  const added = fresh.filter(({ request }) => !kept?.keepAnswerTo(request));
  const text = kept
    ? completeAnswers(config, file, added, kept)
    : scenario || isWhole
      ? replaceAnswers(file, fresh)
      : addAnswers(config, file, fresh);

  const notice = { kind: scenario ? 'scenario' : null, id: scenario?.id ?? null, file: file.name };
  const problems: Problem[] = [...run.problems];
  const warnings: Warning[] = [];
  const size = Buffer.byteLength(text);
  if (size > LIMITS.recordingBytes) {
    const excess = `${mebibytes(size)}, above the limit of ${mebibytes(LIMITS.recordingBytes)}`;
    problems.push({
      code: 'bad-input',
      ...notice,
      message: `the recording would be ${excess}. Ask for less.`,
    });
  }
  const described = describeReplaced(replaced);
  if (described)
    warnings.push({
      code: replaced.names.size > 0 ? 'possible-credential' : 'possible-email-address',
      ...notice,
      message: `${file.name}: replaced ${described} by stand-ins. To keep a value, add a pattern for it to \`notSecrets\`.`,
    });
  for (const message of describeTimeDependence(project, live, recorder.isClockObeyed))
    warnings.push({ code: 'depends-on-time', ...notice, message });
  const answers = kept ? kept.list().length + added.length : live.length;
  return { ...run, file, answers, text, problems, warnings };
}

/** Replaces the recording. If it has these very answers, it also keeps its time, and so stays as it is. */
function replaceAnswers(file: RecordingFile, fresh: Exchange[]): string {
  const recordedAt = readRecordingTime(file);
  const atEarlierTime = recordedAt && serialiseHar(fresh.map((exchange) => ({ ...exchange, recordedAt })));
  return atEarlierTime && atEarlierTime === withLf(readRecordingText(file)!)
    ? atEarlierTime
    : serialiseHar(fresh);
}

/** Adds new requests to the start-up recording. Its other answers stay, because every row's input hash has them. */
function addAnswers({ ignore }: UpstreamConfig, file: RecordingFile, fresh: Exchange[]): string {
  const known = recordedAnswers(readRecording(file), ignore);
  const added = fresh.filter(({ request }) => !known.find(buildKey(request, ignore)));
  return serialiseHar(added, readRecordingText(file));
}

/** Joins the earlier answers that were asked for and the new ones, at the earlier time. */
function completeAnswers(config: UpstreamConfig, file: RecordingFile, added: Exchange[], kept: KeptAnswers) {
  if (kept.canAppend(added)) return serialiseHar(added, readRecordingText(file));
  const time = readRecordingTime(file);
  const all = [...kept.list(), ...added].map((exchange) => ({
    ...exchange,
    recordedAt: time ?? exchange.recordedAt,
  }));
  return serialiseHar(sortExchanges(all, config).flat());
}

/** Refuses ids that differ only in case, because their recordings would be one file on Windows and macOS. */
export function refuseCollidingNames(project: Project, scenarios: readonly Scenario[]): void {
  const idsByFile = new Map<string, string>();
  for (const { id, path } of scenarios) {
    const file = locateRecording(project, id).path.toLowerCase();
    const other = idsByFile.get(file);
    if (other !== undefined)
      throw configError(
        project,
        path,
        `differs from "${other}" only in case, so their recordings would collide. Rename one.`,
      );
    idsByFile.set(file, id);
  }
}
