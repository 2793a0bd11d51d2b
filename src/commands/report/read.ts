import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { convertPathToPattern, globby } from 'globby';
import type * as z from 'zod/mini';
import { validate } from '../../config/validate.js';
import { abortedReportSchema } from '../../report/aborted.js';
import { REPORT_FORMAT, verdictOf } from '../../report/common.js';
import type { Report } from '../../report/report.js';
import { SCHEMAS } from '../../report/schemas.js';
import { InputError } from '../../support/errors.js';
import { backslashesToSlashes, relativePath } from '../../support/files.js';
import { isDeeperThan, isObject, parseJson, toPointer } from '../../support/json.js';
import { LIMITS } from '../../support/limits.js';
import { readSavedText } from '../../support/saved-text.js';
import { byCodeUnit, clip, quote } from '../../support/text.js';

export interface SavedReport<Kind extends Report = Report> {
  /** The file, as messages refer to it. */
  name: string;
  report: Kind;
}

/** A report nests pins and replies inside its own fields, so it can be a little deeper than a reply. */
const DEEPEST = LIMITS.replyDepth + 16;

/** Reads the reports that files, folders and globs name. They may come from a fork, so nothing in them is trusted. */
export async function readReports(patterns: readonly string[], cwd: string): Promise<SavedReport[]> {
  const paths = await Promise.all(patterns.map((pattern) => filesFor(pattern, cwd)));
  return [...new Set(paths.flat())].sort(byCodeUnit).map((path) => {
    const name = relativePath(cwd, path);
    return { name, report: parseReport(name, readSavedText(path, name, LIMITS.baselineBytes) ?? '') };
  });
}

export async function filesFor(pattern: string, cwd: string): Promise<string[]> {
  const path = resolve(cwd, backslashesToSlashes(pattern));
  const found = statSync(path, { throwIfNoEntry: false });
  if (found && !found.isDirectory()) return [path];
  const glob = found ? `${convertPathToPattern(path)}/**/*.json` : backslashesToSlashes(pattern);
  const files = await globby(glob, { cwd, expandDirectories: false, followSymbolicLinks: false });
  if (files.length > 0) return files.map((file) => resolve(cwd, file));
  throw new InputError(
    `There is no report at ${pattern}. Check that the job that measures ran, and saved its JSON report there.`,
  );
}

function parseReport(name: string, text: string): Report {
  const refusal = (cause: string) =>
    new InputError(`${name} is not a lumen-bench report: ${cause} Save one with --format json.`);
  const value = parseJson(text);
  if (value === undefined)
    throw refusal(text.trim() ? 'it is not valid JSON, or is cut short.' : 'it is empty.');
  if (!isObject(value) || typeof value.command !== 'string') throw refusal('it names no command.');
  if (isDeeperThan(value, DEEPEST)) throw refusal('it is nested too deeply.');
  if (typeof value.format === 'number' && value.format > REPORT_FORMAT) {
    throw new InputError(
      `${name} has format ${value.format}, from a newer lumen-bench. Upgrade lumen-bench.`,
    );
  }
  const schema = schemaFor(value.command, 'aborted' in value);
  if (!schema) throw refusal(`there is no command ${quote(value.command, 40)}.`);

  const result = validate(schema, value);
  if (result.issues) {
    const { path, message } = result.issues[0]!;
    throw refusal(`${clip(toPointer(path), 120)}: ${message}`);
  }
  if (result.data.verdict !== verdictOf(result.data.problems))
    throw refusal('its verdict does not follow from its problems.');
  return result.data;
}

function schemaFor(command: string, isAborted: boolean): z.ZodMiniType<Report> | undefined {
  if (isAborted) return /^[a-z]{1,20}$/.test(command) ? abortedReportSchema : undefined;
  return Object.hasOwn(SCHEMAS, command) ? SCHEMAS[command as keyof typeof SCHEMAS] : undefined;
}
