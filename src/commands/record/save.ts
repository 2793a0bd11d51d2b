import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { configError, type Project, requireSection } from '../../config/project.js';
import type { Scenario } from '../../config/scenarios.js';
import { serialiseHar } from '../../engine/upstream/answers/har.js';
import {
  locateRecording,
  readRecording,
  readRecordingText,
  recordedAnswers,
  type RecordingFile,
} from '../../engine/upstream/answers/recording-file.js';
import { buildKey } from '../../engine/upstream/answers/request-key.js';
import type { Exchange } from '../../engine/upstream/http.js';
import type { Recorder } from '../../engine/upstream/recorder.js';
import { describeReplaced } from '../../engine/upstream/stand-ins.js';
import { type Problem, runWarning, type Warning } from '../../report/common.js';
import type { RecordRow } from '../../report/record.js';
import { relativePath, writeAtomically } from '../../support/files.js';
import { LIMITS, mebibytes } from '../../support/limits.js';
import { withLf } from '../../support/text.js';
import type { ScenarioRun } from './run.js';
import { stableExchanges } from './stable.js';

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
    if (!existsSync(draft.file.path)) return 'recorded';
    if (withLf(readFileSync(draft.file.path, 'utf8')) === draft.text) return 'unchanged';
    return problems.length > 0 ? 'not-saved' : 'recorded';
  };

  const rows: RecordRow[] = [];
  const warnings: Warning[] = [];
  for (const draft of drafts) {
    const { scenario, file, answers, writingTools } = draft;
    const status = decideStatus(draft);
    if (status === 'recorded') writeAtomically(file.path, draft.text);
    if (status !== 'not-saved') warnings.push(...draft.warnings);
    if (!scenario && status === 'no-requests') continue;
    const key = scenario
      ? ({ id: scenario.id, kind: 'scenario' } as const)
      : ({ id: 'start-up', kind: 'start-up' } as const);
    rows.push({ ...key, status, answers, file: answers > 0 ? file.name : null, writingTools });
  }
  return { rows, problems, warnings };
}

function draftRecording(project: Project, recorder: Recorder, run: ScenarioRun, isWhole: boolean): Draft {
  const config = requireSection(project, 'upstream');
  const { scenario } = run;
  const file = locateRecording(project, scenario?.id);
  const { exchanges: live, replaced } = recorder.listCleaned(scenario);
  const fresh = stableExchanges(live, config);
  const text = scenario || isWhole ? serialiseHar(fresh) : addedToEarlier(project, file, fresh);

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
  return { ...run, file, answers: live.length, text, problems, warnings };
}

/**
 * Adds new requests to the start-up recording, for a run with `--only`. The earlier answers are kept, because
 * every row's input hash includes the start-up answers.
 */
function addedToEarlier(project: Project, file: RecordingFile, fresh: Exchange[]): string {
  const { ignore } = requireSection(project, 'upstream');
  const earlier = readRecording(file);
  const known = recordedAnswers(earlier, ignore);
  const added = fresh.filter(({ request }) => !known.find(buildKey(request, ignore)));
  return serialiseHar(added, readRecordingText(file));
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

/** Warns of HAR files that belong to no scenario. They are not deleted, because they can be the user's exports. */
export function unusedRecordingWarnings(project: Project, scenarios: readonly Scenario[]): Warning[] {
  const { files, context } = project;
  if (!existsSync(files.recordings)) return [];
  const used = new Set(
    [undefined, ...scenarios].map((scenario) => locateRecording(project, scenario?.id).path),
  );
  return readdirSync(files.recordings, { recursive: true, encoding: 'utf8' })
    .map((name) => join(files.recordings, name))
    .filter((path) => path.endsWith('.har') && !used.has(path))
    .sort()
    .map((path) =>
      runWarning(
        'unused-recording',
        `${relativePath(context.cwd, path)} belongs to no scenario. Rename it after one, or delete it.`,
      ),
    );
}
