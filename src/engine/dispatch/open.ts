import { resolve } from 'node:path';
import type { ServerConfig } from '../../config/sections/server.js';
import { InputError } from '../../support/errors.js';
import type { Launch } from '../../support/process/child.js';
import { moduleHostCommand } from '../../support/process/module-host.js';
import type { Dispatcher } from './dispatcher.js';
import { startHttpServer } from './http-server.js';
import { connectMcp } from './mcp.js';
import { stdioTransport } from './stdio.js';

interface ServerToOpen {
  server: ServerConfig;
  projectFolder: string;
  /** The launch options for the server's process, other than its command. */
  setting: Omit<Launch, 'command'>;
}

/** Each transport is selected by the key of the same name under `server`. The first key that is set wins. */
const TRANSPORTS = {
  module({ server, projectFolder, setting }) {
    const command = moduleHostCommand('tools', resolve(projectFolder, server.module!));
    return connectMcp(stdioTransport({ ...setting, command }), server);
  },
  async url(toOpen) {
    const { url: written = '', command, headers = {}, timeout, startTimeout } = toOpen.server;
    if (!URL.canParse(written)) throw new InputError(`server.url is not a URL: ${written}`);
    const url = new URL(written);
    const { httpTransport } = await import('./http.js');
    const child = command && (await startHttpServer(launchOf(toOpen), url, startTimeout));
    return connectMcp(httpTransport({ url, headers, timeout }, child), toOpen.server);
  },
  command: (toOpen) => connectMcp(stdioTransport(launchOf(toOpen)), toOpen.server),
} satisfies { [Key in keyof ServerConfig]?: (toOpen: ServerToOpen) => Promise<Dispatcher> };

/** Starts or reaches the server of a config whose placeholders are expanded. */
export function openDispatcher(
  server: ServerConfig,
  projectFolder: string,
  setting: Omit<Launch, 'command'>,
): Promise<Dispatcher> {
  const key = (Object.keys(TRANSPORTS) as (keyof typeof TRANSPORTS)[]).find(
    (name) => server[name] !== undefined,
  )!;
  const roots = server.roots?.map((root) => resolve(projectFolder, root));
  return TRANSPORTS[key]({ server: { ...server, roots }, projectFolder, setting });
}

/**
 * Resolves the program's path from the project's folder, like every path in the config, and not from
 * `server.cwd`.
 */
function launchOf({ server, projectFolder, setting }: ServerToOpen): Launch {
  const [program = '', ...args] = server.command!;
  return {
    ...setting,
    command: [/[\\/]/.test(program) ? resolve(projectFolder, program) : program, ...args],
  };
}
