import { setTimeout as sleep } from 'node:timers/promises';
import { ServerFault } from '../../support/errors.js';
import { Child, type Launch } from '../../support/process/child.js';
import { isListening } from '../../support/process/ports.js';
import { TIMED_OUT, withTimeout } from '../../support/timing.js';
import { labelled } from './transport.js';

/** Starts an HTTP server and waits until it listens. */
export async function startHttpServer(launch: Launch, url: URL, startTimeout: number): Promise<Child> {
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
  const port = Number(url.port) || (url.protocol === 'https:' ? 443 : 80);
  return isListening(url.hostname.replace(/^\[|\]$/g, ''), port);
}
