import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { runWarning, type Warning } from '../../../report/common.js';
import type { Environment } from '../../../support/context.js';
import { isWithin, realPathOf, relativePath } from '../../../support/files.js';
import { git } from '../../../support/git.js';
import type { JsonObject } from '../../../support/json.js';
import { mapValues, type NamedServer, settingsOf, splitFlag } from '../../flags/section.js';
import { SAMPLE_DATABASE } from '../draft/samples.js';
import type { Place } from '../place.js';
import { onPath, splitScheme } from './portable.js';
import { FIXTURE_FOLDER } from './served-folders.js';

const DATABASE_FILE = /^[^$:=]*(:[\\/][^$:]*)?\.(db3?|sqlite3?|duckdb)$/i;

/**
 * Replaces each database file in the server's settings, so that no call can change it. A file that can be
 * committed becomes a `copy` fixture. Any other could hold private data, so a sample or an empty database
 * replaces it.
 */
export async function withoutOwnDatabases(
  named: NamedServer,
  place: Place,
  env: Environment,
): Promise<{ named: NamedServer; fixtures: JsonObject; warnings: Warning[] }> {
  const { section, from } = named;
  const canSample = /sql/i.test(JSON.stringify(section)) && onPath('sqlite3', env) !== undefined;
  const replacements = new Map<string, string>();
  const fixtures: JsonObject = {};
  const warnings: Warning[] = [];
  for (const value of new Set(settingsOf(section).map(([, setting]) => setting))) {
    const [scheme, written] = splitScheme(value, from);
    if (!DATABASE_FILE.test(written)) continue;
    const path = realPathOf(resolve(from, written));
    const name = `${replacements.size > 0 ? `${replacements.size + 1}-` : ''}${basename(path).replace(/^\.+|[^\w.-]/g, '')}`;
    const isCopied = await canBeCommitted(path, place);
    if (isCopied) fixtures[name] = { copy: relativePath(place.folder, path) };
    else if (canSample && !path.endsWith('.duckdb')) fixtures[name] = SAMPLE_DATABASE;
    replacements.set(value, `${scheme}${name in fixtures ? FIXTURE_FOLDER : '${tmp}'}/${name}`);
    if (isCopied) continue;
    const message = `${written} is missing, empty or not part of the repository, so the server gets ${name in fixtures ? 'a sample' : 'an empty'} database in its place. To measure with your own data, commit a small database and name it in a \`copy\` fixture.`;
    warnings.push(runWarning('replaced-database', message));
  }
  const replaced = (value: string) => replacements.get(value) ?? value;
  const command = section.command?.map((word) => splitFlag(word)[0] + replaced(splitFlag(word)[1]));
  return {
    named: { ...named, section: { ...section, command, env: mapValues(section.env, replaced) } },
    fixtures,
    warnings,
  };
}

async function canBeCommitted(path: string, { root }: Place): Promise<boolean> {
  if (!isWithin(root, path) || !statSync(path, { throwIfNoEntry: false })?.size) return false;
  return !(await git(root, ['check-ignore', '--', path]));
}
