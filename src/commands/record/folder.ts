import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { configError, type Project } from '../../config/project.js';
import type { Scenario } from '../../config/scenarios.js';
import { locateRecording } from '../../engine/upstream/answers/recording-file.js';
import { runWarning, type Warning } from '../../report/common.js';
import { relativePath } from '../../support/files.js';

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
