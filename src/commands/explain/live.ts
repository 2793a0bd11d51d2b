import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { MeasuredRun, Offer } from '../../engine/measure/run.js';
import { type Definition, isRead } from '../../model/definition.js';
import { channelsOf, type Reply } from '../../model/reply.js';
import type { Warning } from '../../report/common.js';
import type { ExplainReport } from '../../report/explain.js';
import { atPointer } from '../../support/json.js';
import { judgeName } from '../../support/secret-signs.js';
import { quote, shellWord, suggestion } from '../../support/text.js';
import { settingsOf } from '../flags/section.js';
import type { ServerFlags } from '../flags/server.js';

/** A program, a flag, a module, or a package with its version. A key has capitals or digits all over it. */
const PLAIN_WORD = /^[-@/._a-z]*[\d.]{0,9}$/;

/** What the report needs to name a server that has no config, and to suggest the next command. */
export function describeLive(
  flags: ServerFlags,
  { server, definitions }: Offer,
  cwd: string,
): ExplainReport['live'] {
  // A call with blanks cannot be pasted unread, which matters for a tool that prints the environment, say.
  const [example] = definitions
    .filter((tool) => isRead(tool) && listRequired(tool).length > 0)
    .sort((a, b) => listRequired(a).length - listRequired(b).length);
  return { server, serverArguments: quoteServer(flags, cwd), exampleCall: example && draftCall(example) };
}

/** Of a run's warnings, those that bear on the figures. The others are about gating them. */
export function listLiveWarnings({ warnings }: MeasuredRun): Warning[] {
  const hidden =
    'A tool calls other tools by name. Those that the server does not list are not in the total.';
  return warnings
    .filter(({ code }) => ['cut-by-client', 'hidden-tools', 'refused-roots'].includes(code))
    .map((warning) => (warning.code === 'hidden-tools' ? { ...warning, message: hidden } : warning));
}

/** Says why a `--call` failed. The engine's own message speaks of keys in a config. */
export function describeFailedCall({ tool: name, result }: Reply, tools: readonly Definition[]): string {
  const tool = tools.find((each) => each.name === name);
  const names = tools.map((each) => each.name);
  if (!tool) return `the server lists no such tool. ${suggestion(name, names)}`;
  const needs = listRequired(tool).length > 0 ? `\nIt needs --call ${shellWord(draftCall(tool))}` : '';
  return `the call failed: ${quote(channelsOf(result).text, 300)}${needs}`;
}

function listRequired(tool: Definition): string[] {
  return [atPointer(tool, '/inputSchema/required') ?? []].flat().map(String);
}

function draftCall(tool: Definition): string {
  return `${tool.name} ${JSON.stringify(Object.fromEntries(listRequired(tool).map((name) => [name, '…'])))}`;
}

/** Reports get pasted, and any value could be a secret. So a command is repeated only if it is all paths and plain words. */
function quoteServer({ command, url, server, env = [], header = [] }: ServerFlags, cwd: string): string {
  const isPlain = [['', command[0] ?? ''] as const, ...settingsOf({ command })].every(
    ([flag, word]) =>
      !['secret', 'doubtful'].includes(judgeName(flag)) &&
      (PLAIN_WORD.test(word) || existsSync(resolve(cwd, word))),
  );
  return [
    ...(server === undefined ? [] : ['--server', shellWord(server)]),
    ...(url === undefined ? [] : ['--url <url>']),
    ...header.map(() => '--header <header>'),
    ...env.map((variable) => `--env ${variable.split('=')[0]}`),
    ...(command.length === 0 ? [] : ['--', ...(isPlain ? command.map(shellWord) : ['<server command>'])]),
  ].join(' ');
}
