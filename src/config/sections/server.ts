import * as z from 'zod/mini';
import { checkPlaceholders } from '../placeholders.js';
import type { AddIssue } from '../source.js';
import {
  commandLine,
  described,
  filePath,
  nonEmptyText,
  oneOrMore,
  optional,
  seconds,
  textMap,
  withDefault,
} from './common.js';

/** The revisions of MCP, newest first. Only the first has no handshake. */
export const REVISIONS = ['2026-07-28', '2025-11-25', '2025-06-18', '2025-03-26', '2024-11-05'] as const;

/** How lumen-bench presents itself to the server. A variant may set these too. */
export const clientKeys = {
  protocol: optional(
    `The revision of MCP to speak: ${REVISIONS.join(', ')}. By default, the newest that the server speaks.`,
    z.enum(REVISIONS),
  ),
  capabilities: optional(
    "Capabilities to declare as the client's, such as `{ elicitation: {} }`. By default none, since they change what a server offers.",
    z.record(z.string(), z.record(z.string(), z.unknown())),
  ),
};

export const serverSchema = z.strictObject({
  command: optional(
    'Starts the server: MCP over stdio, or over HTTP with `url`. No shell is used, but `.cmd` shims work on Windows.',
    commandLine,
  ),
  url: optional(
    'An MCP endpoint: Streamable HTTP, or the older HTTP+SSE. Without `command` it must be running, and gets a new session in place of a new process.',
    nonEmptyText,
  ),
  headers: optional('HTTP headers sent with every request to `url`.', textMap),
  module: optional(
    'A JavaScript or TypeScript file that exports listTools(), callTool(name, args) and optionally `instructions`. Decorators, namespaces and path aliases need `build`.',
    filePath,
  ),
  env: withDefault("Variables added to the server's pinned environment.", textMap, {}),
  build: optional(
    "Runs once before the server starts, untimed, in your own environment without the action's inputs and tokens.",
    commandLine,
  ),
  timeout: withDefault('Seconds allowed for each call, task and regular expression.', seconds, 60),
  startTimeout: withDefault('Seconds allowed for the server to start.', seconds, 300),
  cwd: optional(
    "The server's working folder; the project's by default. With it, give files in `command` as ${project}/….",
    filePath,
  ),
  fresh: withDefault('Gives every scenario a server process of its own.', z.boolean(), false),
  home: withDefault(
    "`scratch` gives each process an empty home folder, though launchers keep their caches. `own` gives it the user's.",
    z.enum(['scratch', 'own']),
    'scratch',
  ),
  ...clientKeys,
  clock: optional(
    "`real` leaves the server's clock alone. By default, replay starts it at the time of the recording.",
    z.enum(['real']),
  ),
  roots: optional('Folders to answer `roots/list` with; declares the roots capability.', oneOrMore(filePath)),
});

export type ServerConfig = z.output<typeof serverSchema>;

export const SERVER_URL = /^(https?:\/\/|\$\{)/i;

export function checkServer(
  add: AddIssue,
  { build, ...server }: ServerConfig,
  known: readonly string[],
): void {
  const hints = { fixture: 'The server outlives any one fixture: use ${fixtures} or ${fixtures.abs}.' };
  checkPlaceholders(add, server, ['server'], known, hints);
  checkPlaceholders(add, build, ['server', 'build'], ['project']);
  const { command, url, module, headers } = server;
  if (!command && !url && !module) add(['server'], 'needs a `command`, a `url` or a `module`.');
  if (module && (command || url)) add(['server', 'module'], 'cannot be combined with `command` or `url`.');
  if (headers && !url) add(['server', 'headers'], 'needs a `url`. A stdio server takes `env`.');
  if (url && !SERVER_URL.test(url)) add(['server', 'url'], 'must start with http:// or https://.');
}

export const serviceSchema = z.strictObject({
  prepare: optional('Runs before `command`, such as to create a data folder in ${tmp}.', commandLine),
  command: described('Runs the service in the foreground. It must listen on ${port.NAME}.', commandLine),
  ready: optional('Is repeated until it succeeds, if the service listens before it is ready.', commandLine),
  setup: optional('Runs once the service is ready, to load its data.', commandLine),
  inputs: withDefault('The committed files and folders that its data comes from.', oneOrMore(filePath), []),
  env: optional("Variables added to the pinned environment of the service's commands.", textMap),
  user: optional('The account for `prepare` and `command` if lumen-bench runs as root.', nonEmptyText),
});

export type ServiceConfig = z.output<typeof serviceSchema>;

export function checkServices(add: AddIssue, services: Map<string, ServiceConfig>, ports: string[]): void {
  const hints = { fixtures: 'A service starts before any fixture exists: name a committed file.' };
  for (const [name, service] of services) {
    if (!checkPlaceholders(add, service, ['services', name], ['project', 'tmp', ...ports], hints)) continue;
    const port = `\${port.${name}}`;
    if (JSON.stringify([service.prepare, service.command, service.env]).includes(port)) continue;
    const message = `is never told its port, which differs in each run. Pass ${port} here or in \`env\`.`;
    add(['services', name, 'command'], message);
  }
}
