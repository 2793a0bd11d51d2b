import { resolve } from 'node:path';
import type { ServerConfig } from '../../config/sections/server.js';
import { InputError } from '../../support/errors.js';
import type { Launch } from '../../support/process/child.js';
import { moduleHostCommand } from '../../support/process/module-host.js';
import type { Dispatcher } from './dispatcher.js';
import { connectMcp } from './mcp.js';
import { stdioTransport } from './stdio.js';

/** Starts or reaches the server of a config whose placeholders are expanded. */
export async function openDispatcher(
  server: ServerConfig,
  projectFolder: string,
  setting: Omit<Launch, 'command'>,
): Promise<Dispatcher> {
  server = { ...server, roots: server.roots?.map((root) => resolve(projectFolder, root)) };
  if (server.module) {
    const command = moduleHostCommand('tools', resolve(projectFolder, server.module));
    return connectMcp(stdioTransport({ ...setting, command }), server);
  }
  const launch = server.command && { ...setting, command: programFromProject(server.command, projectFolder) };
  if (!server.url) return connectMcp(stdioTransport(launch!), server);

  if (!URL.canParse(server.url)) throw new InputError(`server.url is not a URL: ${server.url}`);
  const url = new URL(server.url);
  const [{ httpTransport }, { startHttpServer }] = await Promise.all([
    import('./http.js'),
    import('./http-server.js'),
  ]);
  const child = launch && (await startHttpServer(launch, url, server.startTimeout));
  return connectMcp(httpTransport({ url, headers: server.headers ?? {}, child }), server);
}

/** Like every path in the config, a program's is relative to the project, whatever `server.cwd` says. */
function programFromProject([program = '', ...args]: string[], projectFolder: string): string[] {
  return [/[\\/]/.test(program) ? resolve(projectFolder, program) : program, ...args];
}
