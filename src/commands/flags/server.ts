import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgsStringToArgv } from 'string-argv';
import { SERVER_URL } from '../../config/sections/server.js';
import { InputError } from '../../support/errors.js';
import { serverOfClient } from './client-file.js';
import { compact, type NamedServer } from './section.js';

export interface ServerFlags {
  command: string[];
  url?: string;
  module?: string;
  /** A name in a client's file, such as `.mcp.json`. */
  server?: string;
  build?: string;
  env?: string[];
  header?: string[];
  try?: boolean;
}

export function namesServer({ command, url, module, server }: ServerFlags): boolean {
  return command.length > 0 || [url, module, server].some((flag) => flag !== undefined);
}

/** The server that the flags name, or else one from a client's file in these folders. */
export function namedServer(flags: ServerFlags, cwd: string, folders: readonly string[]): NamedServer {
  const { url, module, server, build } = flags;
  const isGiven = namesServer({ ...flags, server: undefined });
  if (isGiven && server !== undefined)
    throw new InputError(
      "--server names a server in a client's file. Give that, or a command, --url or --module.",
    );
  if (module !== undefined && (url !== undefined || flags.command.length > 0))
    throw new InputError('--module cannot be combined with a command or --url.');
  if (url !== undefined && !SERVER_URL.test(url))
    throw new InputError('--url must start with http:// or https://.');

  const named: NamedServer = isGiven
    ? { section: { command: wordsOf(flags.command, cwd), url, module }, from: cwd, name: 'mcp' }
    : serverOfClient(server, folders, cwd);
  const section = compact({
    ...named.section,
    headers: { ...named.section.headers, ...Object.fromEntries((flags.header ?? []).map(parseHeader)) },
    env: { ...named.section.env, ...Object.fromEntries((flags.env ?? []).map(parseVariable)) },
    build: build === undefined ? undefined : parseArgsStringToArgv(build),
  });
  if (section.headers && !section.url)
    throw new InputError('--header needs --url. A stdio server takes --env.');
  return { ...named, section };
}

/** Splits a command that was given as one quoted string into words, unless a file has that name. */
function wordsOf(command: string[], cwd: string): string[] {
  const [only, ...rest] = command;
  return only && rest.length === 0 && !existsSync(resolve(cwd, only)) ? parseArgsStringToArgv(only) : command;
}

function parseHeader(text: string): [string, string] {
  const [, name, value] = /^([\w-]+):\s*(.*)$/s.exec(text) ?? [];
  if (!name) throw new InputError('Write --header as "Name: value".');
  return [name, value!];
}

function parseVariable(text: string): [string, string] {
  const [, name, value] = /^([A-Za-z_]\w*)(?:=(.*))?$/s.exec(text) ?? [];
  if (!name) throw new InputError('Write --env as NAME=value, or as NAME to pass on your own value.');
  return [name, value ?? `\${env.${name}}`];
}
