import { resolve } from 'node:path';
import type { ServerConfig } from '../../config/sections/server.js';
import { InputError } from '../../support/errors.js';
import type { Launch } from '../../support/process/child.js';
import { moduleHostCommand } from '../../support/process/module-host.js';
import { Dispatcher } from './dispatcher.js';
import { startHttpServer } from './http-server.js';
import { stdioTransport } from './stdio.js';

/** Starts or reaches the server of a config whose placeholders are expanded. */
export async function openDispatcher(
  server: ServerConfig,
  projectFolder: string,
  setting: Omit<Launch, 'command'>,
): Promise<Dispatcher> {
  const { timeout, startTimeout, headers = {} } = server;
  const options = { ...server, roots: server.roots?.map((root) => resolve(projectFolder, root)) };
  const command = resolveCommand(server, projectFolder);
  const launch = command && { ...setting, command };
  if (server.url === undefined) return Dispatcher.connect(stdioTransport(launch!), options);

  if (!URL.canParse(server.url)) throw new InputError(`server.url is not a URL: ${server.url}`);
  const url = new URL(server.url);
  const { HttpTransport } = await import('./http.js');
  const child = launch && (await startHttpServer(launch, url, startTimeout));
  return Dispatcher.connect(
    (session) => new HttpTransport({ url, headers, timeout }, session, child),
    options,
  );
}

/** A program's path starts at the project's folder, like every path in the config, and not at `server.cwd`. */
function resolveCommand({ module, command }: ServerConfig, projectFolder: string): string[] | undefined {
  if (module !== undefined) return moduleHostCommand('tools', resolve(projectFolder, module));
  return command?.map((word, index) =>
    index === 0 && /[\\/]/.test(word) ? resolve(projectFolder, word) : word,
  );
}
