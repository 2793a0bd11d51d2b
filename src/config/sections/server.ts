import * as z from 'zod/mini';
import { checkPlaceholders } from '../placeholders.js';
import type { InputIssue } from '../source.js';
import {
  commandLine,
  filePath,
  nonEmptyText,
  oneOrMore,
  optional,
  seconds,
  textMap,
  withDefault,
} from './common.js';

export const serverSchema = z.strictObject({
  command: optional(
    'Starts the server: MCP over stdio, or over HTTP with `url`. No shell is used.',
    commandLine,
  ),
  url: optional('An MCP endpoint: Streamable HTTP, or the older HTTP+SSE.', nonEmptyText),
  headers: optional('HTTP headers sent with every request to `url`.', textMap),
  module: optional(
    'A JavaScript or TypeScript file that exports listTools() and callTool(name, args).',
    filePath,
  ),
  env: withDefault("Variables added to the server's pinned environment.", textMap, {}),
  build: optional('Runs once before the server starts, untimed.', commandLine),
  timeout: withDefault('Seconds allowed for each call.', seconds, 60),
  startTimeout: withDefault('Seconds allowed for the server to start.', seconds, 300),
  cwd: optional("The server's working folder; the project's by default.", filePath),
  fresh: withDefault('Gives every scenario a server process of its own.', z.boolean(), false),
  home: optional('`scratch` gives each process an empty home folder.', z.enum(['scratch'])),
  roots: optional('Folders to answer `roots/list` with; declares the roots capability.', oneOrMore(filePath)),
});

export type ServerConfig = z.output<typeof serverSchema>;

export const SERVER_URL = /^(https?:\/\/|\$\{)/i;

export function checkServer(server: ServerConfig, placeholders: readonly string[]): InputIssue[] {
  const { build, ...running } = server;
  const hints = { fixture: 'The server outlives any one fixture: use ${fixtures} or ${fixtures.abs}.' };
  const issues = [
    ...checkPlaceholders(running, ['server'], placeholders, hints),
    ...checkPlaceholders(build, ['server', 'build'], ['project']),
  ];
  const add = (key: string[], message: string) => issues.push({ path: ['server', ...key], message });
  if (!server.command && !server.url && !server.module) add([], 'needs a `command`, a `url` or a `module`.');
  if (server.module && (server.command || server.url))
    add(['module'], 'cannot be combined with `command` or `url`.');
  if (server.headers && !server.url) add(['headers'], 'needs a `url`. A stdio server takes `env`.');
  if (server.url && !SERVER_URL.test(server.url)) add(['url'], 'must start with http:// or https://.');
  return issues;
}
