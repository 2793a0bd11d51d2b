import { homedir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { parse as parseEnv } from 'dotenv';
import { parse, type ParseError, printParseErrorCode } from 'jsonc-parser/lib/esm/main.js';
import { parseArgsStringToArgv } from 'string-argv';
import * as z from 'zod/mini';
import { looseText, nonEmptyText, textMap } from '../../config/sections/common.js';
import { errorAt } from '../../config/source.js';
import { InputError } from '../../support/errors.js';
import { nativeToPosix, relativePath } from '../../support/files.js';
import { isObject, mapStrings } from '../../support/json.js';
import { LIMITS } from '../../support/limits.js';
import { readSavedText } from '../../support/saved-text.js';
import { suggestion } from '../../support/text.js';
import { type NamedServer, variableName } from './section.js';

// A client's file can hold secrets, so no message here quotes its values.

const CLIENT_FILES = ['.mcp.json', '.vscode/mcp.json', '.cursor/mcp.json'];
const OTHER_WAYS = 'Give its command, as in `lumen-bench init -- node server.js`, or use --url or --module.';

const entrySchema = z.object({
  type: z.optional(z.string()),
  command: z.optional(nonEmptyText),
  args: z._default(z.array(looseText), []),
  cwd: z.optional(z.string()),
  url: z.optional(nonEmptyText),
  env: z.optional(textMap),
  envFile: z.optional(z.string()),
  headers: z.optional(textMap),
});

interface ClientFile {
  /** The path that messages show. */
  file: string;
  /** The folder that the client would have open. */
  workspace: string;
  servers: Map<string, unknown>;
}

/** The server with this name, or else the only server of the first file that has any. */
export function serverOfClient(
  wanted: string | undefined,
  folders: readonly string[],
  cwd: string,
): NamedServer {
  const read: ClientFile[] = [];
  for (const client of clientFiles(folders, cwd)) {
    const names = [...client.servers.keys()];
    if (wanted === undefined && names.length > 1)
      throw new InputError(
        `${client.file} has several servers. Choose one with --server: ${names.join(', ')}.`,
      );
    const name = names.find((candidate) => candidate === (wanted ?? candidate));
    if (name !== undefined) return serverIn(client, name);
    read.push(client);
  }
  if (read.length === 0)
    throw new InputError(`There is no ${CLIENT_FILES.join(' or ')} here to name a server. ${OTHER_WAYS}`);
  const files = read.map(({ file }) => file).join(' or ');
  if (wanted === undefined) throw new InputError(`There is no server in ${files}. ${OTHER_WAYS}`);
  const names = read.flatMap(({ servers }) => [...servers.keys()]);
  throw new InputError(`There is no server "${wanted}" in ${files}. ${suggestion(wanted, names)}`);
}

function* clientFiles(folders: readonly string[], cwd: string): Generator<ClientFile> {
  for (const workspace of new Set(folders)) {
    for (const path of CLIENT_FILES.map((name) => join(workspace, name))) {
      const file = relativePath(cwd, path);
      const text = readSavedText(path, file, LIMITS.configBytes);
      if (text !== undefined) yield { file, workspace, servers: serversIn(file, text) };
    }
  }
}

function serversIn(file: string, text: string): Map<string, unknown> {
  const errors: ParseError[] = [];
  const json: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors[0]) {
    const line = text.slice(0, errors[0].offset).split('\n').length;
    throw errorAt(file, line, `this is not valid JSON (${printParseErrorCode(errors[0].error)}). Fix it.`);
  }
  if (!isObject(json)) return new Map();
  const wrapped = json.mcpServers ?? json.servers;
  if (isObject(wrapped)) return new Map(Object.entries(wrapped));
  // A plugin's file has its servers at the top level.
  return new Map(Object.entries(json).filter(([, entry]) => isObject(entry) && (entry.command ?? entry.url)));
}

function serverIn({ file, workspace, servers }: ClientFile, name: string): NamedServer {
  const parsed = z.safeParse(entrySchema, servers.get(name));
  if (!parsed.success) {
    const key = parsed.error.issues[0]!.path.join('.') || 'entry';
    throw new InputError(`${file}: the ${key} of "${name}" has the wrong type. Fix it.`, { file });
  }
  const entry = mapStrings(parsed.data, (text) => withOwnPlaceholders(text, workspace));
  const { type, command, args, url, headers, envFile } = entry;
  if (type === 'ws')
    throw new InputError(`${file}: "${name}" uses ws. lumen-bench speaks stdio and HTTP.`, { file });
  if (!command && !url) throw new InputError(`${file}: "${name}" needs a command or a url.`, { file });
  const from = resolve(workspace, entry.cwd ?? '.');
  const section = {
    command: command ? withoutWindowsShell([command, ...args]) : undefined,
    cwd: command && entry.cwd ? from : undefined,
    url,
    headers,
    env: { ...(envFile && variablesIn(resolve(workspace, envFile), envFile)), ...entry.env },
  };
  return { section, from, name };
}

/**
 * Removes the `cmd /c` that Windows users put before `npx`. lumen-bench does not need it, and Linux has no
 * `cmd`.
 */
function withoutWindowsShell(words: string[]): string[] {
  const isShell = /(^|[\\/])cmd(\.exe)?$/i.test(words[0]!);
  const rest = words.slice(words.findIndex((word) => /^\/[ck]$/i.test(word)) + 1);
  if (!isShell || rest.length === words.length) return words;
  return rest.length === 1 ? parseArgsStringToArgv(rest[0]!) : rest;
}

/** Reads an `envFile`. These are seldom committed, so a missing one counts as empty. */
function variablesIn(path: string, name: string): Record<string, string> {
  const variables = parseEnv(readSavedText(path, name, LIMITS.configBytes) ?? '');
  return mapStrings(variables, (text) => text.replaceAll('${', () => '$${'));
}

/**
 * Converts a client's `${NAME}`, `${NAME:-default}`, `${env:NAME}` and `${input:name}` to the config's
 * `${env.NAME}` form. Built-in variables, such as `${workspaceFolder}`, are replaced by their values.
 */
function withOwnPlaceholders(text: string, workspace: string): string {
  const folder = nativeToPosix(workspace);
  const builtIn = new Map([
    ['workspaceFolder', folder],
    ['workspaceRoot', folder],
    ['CLAUDE_PROJECT_DIR', folder],
    ['CLAUDE_PLUGIN_ROOT', folder],
    ['workspaceFolderBasename', basename(workspace)],
    ['userHome', nativeToPosix(homedir())],
    ['pathSeparator', '/'],
    ['/', '/'],
  ]);
  const replaced = text.replace(
    /\$\{(?:(?:env:|(input:))?([A-Za-z_][\w.-]*?|\/)(:-[^}]*)?\})?/g,
    (_, input?: string, name?: string, fallback = '') => {
      if (name === undefined) return '$${';
      return (
        builtIn.get(name) ?? `\${env.${input || /\W/.test(name) ? variableName(name) : name}${fallback}}`
      );
    },
  );
  // A file written on Windows has backslashes after the folder, as in `${workspaceFolder}\src\server.js`.
  return replaced.includes(`${folder}\\`) ? replaced.replaceAll('\\', '/') : replaced;
}
