import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ServerConfig } from '../../config/sections/server.js';
import { InputError, ServerFault } from '../../support/errors.js';
import { moduleHostCommand } from '../../support/package.js';
import { Child, type Launch } from '../../support/process/child.js';
import { isListening } from '../../support/process/ports.js';
import { TIMED_OUT, withTimeout } from '../../support/timing.js';
import { toEndpoint, withoutBrackets } from '../upstream/hosts.js';
import { Dispatcher } from './dispatcher.js';
import type { Era } from './negotiate.js';
import { stdioTransport } from './stdio.js';
import { labelled, type OpenTransport } from './transport.js';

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

/** Starts an HTTP server and waits until it listens. */
async function startHttpServer(launch: Launch, url: URL, startTimeout: number): Promise<Child> {
  if (await staysInUse(url)) {
    throw new ServerFault(
      `Something already listens at ${url.host}, and it would be measured in place of server.command. ` +
        'Stop it, choose another port, or remove `command` to measure the running server.',
    );
  }
  const child = new Child(launch);
  child.keepTail(child.process.stdout);
  const deadline = performance.now() + startTimeout * 1000;
  while (!(await listensAt(url))) {
    const exit = await withTimeout(25, child.exited);
    if (exit === TIMED_OUT && performance.now() < deadline) continue;
    await child.stop({ patient: false });
    const cause =
      exit === TIMED_OUT
        ? `timed out: nothing listened at ${url.host} after ${startTimeout} s. Check server.url, or raise server.startTimeout`
        : exit.description;
    throw new ServerFault(`During start-up, the server ${cause}.`, {
      detail: labelled('its output', child.outputTail()),
    });
  }
  return child;
}

/** Whether the port is still in use after half a second. A server that was just killed can hold it briefly. */
async function staysInUse(url: URL): Promise<boolean> {
  for (let attempt = 0; attempt < 10; attempt++) {
    if (!(await listensAt(url))) return false;
    await sleep(50);
  }
  return true;
}

function listensAt(url: URL): Promise<boolean> {
  return isListening(withoutBrackets(url.hostname), toEndpoint(url).port);
}
