import type { Values } from '../../config/placeholders.js';
import { type Project, requireEnv } from '../../config/project.js';
import { hashJson } from '../../support/hash.js';
import { freePorts } from '../../support/process/ports.js';
import { hashInputs } from '../fixtures/copy.js';
import { withConfigPath } from '../fixtures/fixture.js';
import { Service } from './service.js';

/** The project's running services. */
export interface Services {
  /** The value of each `${port.NAME}`. */
  values: Values;
  /** The ports, in the config's order. They differ in each run, so they must be normalised in replies. */
  ports: number[];
  /**
   * A hash of the services' commands and inputs. Undefined if there are no services, so that such a project
   * keeps the input hashes that it had before services were supported.
   */
  hash: string | undefined;
  /** Throws a ServerFault if a service has ended, since any reply measured after that is unreliable. */
  assertRunning(): Promise<void>;
  stop(): Promise<void>;
}

/** Starts the services in the config's order, so that each can depend on the earlier ones. */
export async function startServices(project: Project): Promise<Services> {
  const configs = [...project.config.services];
  requireEnv(project, [[Object.fromEntries(configs), ['services']]]);
  const hash = await hashServices(project);
  const ports = await freePorts(configs.length);
  const values = Object.fromEntries(configs.map(([name], index) => [`port.${name}`, String(ports[index])]));
  const running: Service[] = [];
  const stop = async () => {
    for (const service of running.splice(0).reverse()) await service.stop();
  };
  try {
    for (const [index, [name, config]] of configs.entries()) {
      project.context.progress.status(`Starting the service ${name}`);
      running.push(await Service.start({ project, name, config, port: ports[index]!, values }));
    }
  } catch (error) {
    await stop();
    throw error;
  }
  const assertRunning = async () => {
    for (const service of running) await service.assertRunning();
  };
  return { values, ports, hash, assertRunning, stop };
}

/** Hashes everything that determines the services' data. Baselines rely on this structure. */
async function hashServices(project: Project): Promise<string | undefined> {
  const parts = [];
  for (const [name, { prepare, command, setup, env = {}, inputs }] of project.config.services) {
    const path = ['services', name, 'inputs'];
    const contents = await withConfigPath(project, path, () => hashInputs(project, inputs));
    parts.push([name, prepare, command, setup, Object.entries(env).sort(), contents]);
  }
  return parts.length > 0 ? hashJson(parts) : undefined;
}
