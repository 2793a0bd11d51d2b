import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Project } from '../../../config/project.js';
import { runWarning, type Warning } from '../../../report/common.js';
import { relativePath } from '../../../support/files.js';
import { locateRecording } from './recording-file.js';

/** Warns of HAR files that belong to no scenario. They are not deleted, because they can be the user's exports. */
export function unusedRecordingWarnings(project: Project): Warning[] {
  const { files, context, config } = project;
  if (!existsSync(files.recordings)) return [];
  const used = new Set(
    [undefined, ...config.scenarios.keys()].map((id) => locateRecording(project, id).path),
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
