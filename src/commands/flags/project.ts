import { type Project, projectFrom } from '../../config/project.js';
import { parseSource } from '../../config/source.js';
import type { Context } from '../../support/context.js';
import { InputError } from '../../support/errors.js';
import { isObject, type JsonObject, mapStrings, parseJson } from '../../support/json.js';
import { splitSecret } from '../../support/secret-signs.js';
import { quote } from '../../support/text.js';
import { type ServerSection, settingsOf } from './section.js';

/** A project with no file. Each of `calls` is the text of a `--call`, and becomes a scenario. */
export function projectFromFlags(
  server: ServerSection | undefined,
  calls: readonly string[],
  context: Context,
): Project {
  maskSecretsIn(server ?? {}, context);
  const text = JSON.stringify({ server, scenarios: callsToScenarios(calls) });
  return projectFrom({ ...parseSource('lumen-bench.json', text), isUnsaved: true }, context.cwd, context);
}

/** A flag or a client's file can hold a real key, which the server may repeat and a report may name. */
export function maskSecretsIn(server: ServerSection, { secrets }: Context): void {
  const { url = '', headers = {} } = server;
  for (const [name, value] of [...settingsOf(server), ...Object.entries({ url, ...headers })])
    for (const secret of value.includes('${env.') ? [] : splitSecret(name, value))
      secrets.add(name, secret, '[secret]');
}

/** The project with a scenario for each `--call`. It replaces a scenario of the same id. */
export function withCalls(project: Project, calls: readonly string[]): Project {
  if (calls.length === 0) return project;
  const written = project.source.value as { scenarios?: JsonObject };
  const value = { ...written, scenarios: { ...written.scenarios, ...callsToScenarios(calls) } };
  return projectFrom({ ...project.source, value }, project.folder, project.context);
}

/** A scenario is named after its tool. A second call of the tool is `TOOL/2`. */
export function callsToScenarios(
  calls: readonly string[],
): Record<string, { tool: string; args: JsonObject }> {
  const uses = new Map<string, number>();
  const entries = calls.map((call) => {
    const [, tool = '', json] = /^\s*([^\s{]*)\s*(.*)$/s.exec(call)!;
    if (!tool) throw new InputError(`Write --call as 'TOOL JSON', as in --call 'search {"q":"slow"}'.`);
    const use = uses.set(tool, (uses.get(tool) ?? 0) + 1).get(tool)!;
    return [use === 1 ? tool : `${tool}/${use}`, { tool, args: parseArguments(tool, json) }] as const;
  });
  return Object.fromEntries(entries);
}

/** The arguments are the user's own text, so nothing in them is a placeholder. */
export function parseArguments(tool: string, json: string | undefined): JsonObject {
  const args = json ? parseJson(json) : {};
  if (isObject(args)) return mapStrings(args, (text) => text.replaceAll('${', () => '$${'));
  throw new InputError(
    `The arguments of ${tool} must be a JSON object, such as {"q":"slow"}. Found ${quote(json)}.`,
  );
}
