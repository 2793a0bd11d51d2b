import { findConfig, projectFrom } from '../../config/project.js';
import { parseSource } from '../../config/source.js';
import type { Spec } from '../../engine/measure/spec.js';
import { InputError } from '../../support/errors.js';
import type { JsonObject } from '../../support/json.js';
import { callsToScenarios, maskSecretsIn } from '../flags/project.js';
import { namedServer } from '../flags/server.js';
import type { CommonOptions, Invocation } from '../run-command.js';

/** The flags that `diff` and `history --measure` share. */
export interface VersionOptions extends CommonOptions {
  /** The words after `--`. */
  command: string[];
  call?: string[];
  env?: string[];
  build?: string;
  setup?: string;
}

/** The working tree's config with the flags laid over it, or the flags alone. `line` is the server's command. */
export function specFromFlags(options: VersionOptions, invocation: Invocation, line?: string): Spec {
  const { context } = invocation;
  const { only, call = [] } = options;
  const saved = findConfig(options.config, context.cwd) ? invocation.project() : undefined;
  const isNamed = line !== undefined || options.command.length > 0;
  if (!saved && !isNamed)
    throw new InputError(
      "There is no config here, so give the server's command after --, as in `-- node server.js`.",
    );
  const words = options.command.length > 0 ? options.command : ['unused'];
  const { command, env, build } = namedServer({ ...options, command: words }, context.cwd, []).section;
  const source = saved?.source ?? parseSource('lumen-bench.json', '{}');
  const written = source.value as { server?: JsonObject; scenarios?: JsonObject };
  const server = {
    ...written.server,
    ...(isNamed && { command: line ?? command, module: undefined }),
    ...(env && { env: { ...saved?.config.server?.env, ...env } }),
    ...(build && { build }),
  };
  const value = { ...written, server, scenarios: { ...written.scenarios, ...callsToScenarios(call) } };
  const isUnsaved = isNamed || Boolean(env);
  const project = projectFrom({ ...source, value, isUnsaved }, saved?.folder ?? context.cwd, context);
  maskSecretsIn({ command: isNamed ? project.config.server!.command : [], env }, context);
  // Snapshots show other text at the same cost. Only an exact row is measured twice, and so found to vary.
  project.config.snapshots = !('measure' in options);
  for (const scenario of project.config.scenarios.values()) scenario.gate = 'exact';
  return { project, only, isLive: !saved };
}
