import { join } from 'node:path';
import * as z from 'zod/mini';
import { looseText, nonEmptyText, textMap } from '../../../config/sections/common.js';
import { InputError } from '../../../support/errors.js';
import { relativePath } from '../../../support/files.js';
import { atPointer, isObject, mapStrings, parseJson } from '../../../support/json.js';
import { LIMITS } from '../../../support/limits.js';
import { readSavedText } from '../../../support/saved-text.js';
import { suggestion } from '../../../support/text.js';
import { variableName } from './secrets.js';
import type { NamedServer } from './section.js';

const entrySchema = z.object({
  type: z.optional(z.string()),
  command: z.optional(nonEmptyText),
  args: z._default(z.array(looseText), []),
  url: z.optional(nonEmptyText),
  env: z.optional(textMap),
  headers: z.optional(textMap),
});

const WAYS = 'Give its command, as in `lumen-bench init -- node server.js`, or use --url or --module.';

/** No message here quotes the file, which may hold secrets. */
export function serverFromMcpJson(
  wanted: string | undefined,
  folders: readonly string[],
  cwd: string,
): NamedServer {
  for (const from of folders) {
    const path = join(from, '.mcp.json');
    const file = relativePath(cwd, path);
    const text = readSavedText(path, file, LIMITS.configBytes);
    if (text === undefined) continue;
    const [name, entry] = chosenEntry(file, text, wanted);
    const parsed = z.safeParse(entrySchema, entry);
    if (!parsed.success) {
      const key = parsed.error.issues[0]!.path.join('.') || 'entry';
      throw new InputError(`${file}: the ${key} of "${name}" has the wrong type. Fix it.`, { file });
    }
    const { type, command, args, url, env, headers } = parsed.data;
    if (type === 'sse' || type === 'ws')
      throw new InputError(`${file}: "${name}" uses ${type}. lumen-bench speaks stdio and Streamable HTTP.`, {
        file,
      });
    if (!command && !url) throw new InputError(`${file}: "${name}" needs a command or a url.`, { file });
    const section = { command: command ? [command, ...args] : undefined, url, headers, env };
    return { section: mapStrings(section, withOwnPlaceholders), from, name };
  }
  throw new InputError(`There is no .mcp.json here to name a server. ${WAYS}`);
}

function chosenEntry(file: string, text: string, wanted: string | undefined): [string, unknown] {
  const json = parseJson(text);
  if (json === undefined) throw new InputError(`${file} is not valid JSON. Fix it.`, { file });
  const servers = atPointer(json, '/mcpServers') ?? atPointer(json, '/servers');
  const entries = Object.entries(isObject(servers) ? servers : {});
  const names = entries.map(([name]) => name);
  if (entries.length === 0)
    throw new InputError(`${file} has no server under "mcpServers". ${WAYS}`, { file });
  if (wanted === undefined && entries.length > 1)
    throw new InputError(`${file} has several servers. Choose one with --server: ${names.join(', ')}.`);
  const entry = entries.find(([name]) => name === (wanted ?? name));
  if (!entry) throw new InputError(`${file} has no server "${wanted}". ${suggestion(wanted!, names)}`);
  return entry;
}

/** Clients write `${NAME}`, `${NAME:-default}`, `${env:NAME}` or `${input:name}`. */
function withOwnPlaceholders(text: string): string {
  return text.replace(
    /\$\{(?:(?:env:|(input:))?([A-Za-z_][\w-]*?)(:-[^}]*)?\})?/g,
    (_, input?: string, name?: string, fallback?: string) => {
      if (name === undefined) return '$${';
      if (name === 'workspaceFolder' || name === 'CLAUDE_PROJECT_DIR') return '.';
      return `\${env.${input || name.includes('-') ? variableName(name) : name}${fallback ?? ''}}`;
    },
  );
}
