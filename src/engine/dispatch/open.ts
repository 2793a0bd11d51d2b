import { resolve } from 'node:path';
import type { ServerConfig } from '../../config/sections/server.js';
import { InputError } from '../../support/errors.js';
import type { Launch } from '../../support/process/child.js';
import { moduleHostCommand } from '../../support/process/module-host.js';
import { Dispatcher } from './dispatcher.js';
import { startHttpServer } from './http-server.js';
import type { Era } from './negotiate.js';
import { stdioTransport } from './stdio.js';
import type { OpenTransport } from './transport.js';

const MODULE_REVISION = { protocol: undefined, era: 'handshake' } as const;

/** Starts or reaches the server of a config whose placeholders are expanded. */
export async function openDispatcher(
  server: ServerConfig,
  projectFolder: string,
  setting: Omit<Launch, 'command'>,
  era?: Era,
): Promise<Dispatcher> {
  const roots = server.roots?.map((root) => resolve(projectFolder, root));
  // A module's host is our own, and gives the same replies whatever the revision.
  const options = { ...server, roots, era, ...(server.module !== undefined && MODULE_REVISION) };
  return Dispatcher.connect(await prepareTransport(server, projectFolder, setting), options);
}

/** Returns what opens the connection. An HTTP server's process is running by then. */
export async function prepareTransport(
  server: ServerConfig,
  projectFolder: string,
  setting: Omit<Launch, 'command'>,
): Promise<OpenTransport> {
  const { timeout, startTimeout, headers = {} } = server;
  const command = resolveCommand(server, projectFolder);
  const launch = command && { ...setting, command };
  if (server.url === undefined) return stdioTransport(launch!);

  if (!URL.canParse(server.url)) throw new InputError(`server.url is not a URL: ${server.url}`);
  const url = new URL(server.url);
  const { HttpTransport } = await import('./http.js');
  const child = launch && (await startHttpServer(launch, url, startTimeout));
  return (listener) => new HttpTransport({ url, headers, timeout }, listener, child);
}

/** A program's path starts at the project's folder, like every path in the config, and not at `server.cwd`. */
export function resolveCommand(
  { module, command }: ServerConfig,
  projectFolder: string,
): string[] | undefined {
  if (module !== undefined) return moduleHostCommand('tools', resolve(projectFolder, module));
  return command?.map((word, index) =>
    index === 0 && /[\\/]/.test(word) ? resolve(projectFolder, word) : word,
  );
}
