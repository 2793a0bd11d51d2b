import { isAbsolute } from 'node:path';
import { envUses } from '../../../config/placeholders.js';
import { runWarning, type Warning } from '../../../report/common.js';
import { type ServerSection, splitFlag } from '../../flags/section.js';
import { folderHolding, type Place } from '../place.js';
import { entryOf, programOf } from './entry.js';

/** The variables that a config cannot run without. */
export function requiredVariables(value: unknown): string[] {
  return [
    ...new Set(envUses(value, []).flatMap(({ name, fallback }) => (fallback === undefined ? name : []))),
  ];
}

/** Warns about settings that work here today, but might fail in CI or later. */
export function serverWarnings(section: ServerSection, place: Place, withheld: readonly string[]): Warning[] {
  const { command = [], module = '', cwd = '', url = '' } = section;
  const warnings = [...command, module, cwd]
    .map((word) => splitFlag(word)[1])
    .filter((path) => isAbsolute(path))
    .map((path) =>
      runWarning(
        'outside-repository',
        `${path} is outside the repository, so a runner will not have it. Install it in the project, and edit \`server\`.`,
      ),
    );
  const variables = requiredVariables(section).filter((name) => withheld.includes(name));
  if (variables.length > 0) {
    const message = `What may be secret was not copied into the config. Set ${variables.join(', ')} before you bless, and add each to the repository's secrets.`;
    warnings.push(runWarning('withheld-secret', message));
  }
  if (command.length === 0 && /^https?:\/\/(localhost|127\.|\[::1\])/.test(url))
    warnings.push(
      runWarning(
        'unstarted-server',
        'Nothing starts this server on a runner. Add its `command` beside `server.url`.',
      ),
    );
  const entry = entryOf(section);
  const isFetched =
    /^(npx|pnpx|bunx|uvx)$/.test(programOf(command)) && /^[@\w]/.test(entry) && !/(@|==)\d/.test(entry);
  if (isFetched && !folderHolding(place, `node_modules/${entry}`, `node_modules/.bin/${entry}`)) {
    const message = `${entry} is fetched at whatever version is newest, so its figures can move with no change of yours. Name a version, or install it in the project.`;
    warnings.push(runWarning('unpinned-server', message));
  }
  return warnings;
}
