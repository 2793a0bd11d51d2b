import { basename, join } from 'node:path';
import { envUses } from '../../config/placeholders.js';
import type { Project } from '../../config/project.js';
import { realPathOf } from '../../support/files.js';

/** Says how to put `capture` into a client. `start` is the words that started this program. */
export function describeEntry({ config, folder, source }: Project, start: readonly string[]): string {
  const names = [
    ...Object.keys(config.upstream?.secrets ?? {}),
    ...envUses(config.server, []).flatMap(({ name, fallback }) => (fallback === undefined ? name : [])),
  ];
  const entry = {
    command: start[0],
    args: [...start.slice(1), 'capture', '--config', join(realPathOf(folder), basename(source.name))],
    env: names.length > 0 ? Object.fromEntries(names.map((name) => [name, `\${${name}}`])) : undefined,
  };
  const keys = entry.env ? ' It needs the real values of the variables under `env`.' : '';
  return `capture is a stdio MCP server. Put this in your client, in place of your server's entry.${keys}

${JSON.stringify({ mcpServers: { [basename(realPathOf(folder))]: entry } }, null, 2)}

Use the tools as you usually do. Then \`lumen-bench add\` turns the calls into scenarios.
`;
}
