import type { Project } from '../../../config/project.js';
import type { Advertised } from '../../../engine/measure/advertised.js';
import { normalisedListing } from '../../../engine/measure/normalised-listing.js';
import { withRunner } from '../../../engine/measure/runner.js';
import { ServerFault } from '../../../support/errors.js';

export interface ServerListing {
  advertised: Advertised;
  /** The hosts that the server asked for while it started. */
  hosts: string[];
}

/**
 * Starts the server and asks what it offers. A fault is returned, not thrown, so that the caller can retry
 * with other settings.
 */
export function tryListing(
  project: Project,
): Promise<ServerListing | { fault: ServerFault; hosts: string[] }> {
  return withRunner(project, {}, async (runner) => {
    project.context.progress.status('Listing the tools');
    const hosts = () => runner.harness.upstream?.hostsOf() ?? [];
    try {
      const advertised = await normalisedListing(runner);
      const { tools, prompts, resources } = advertised;
      if (tools.length + prompts.length + resources.length === 0)
        throw new ServerFault(
          'The server advertises no tools, so there is nothing to measure. Check how it is started.',
        );
      await runner.stopServer();
      return { advertised, hosts: hosts() };
    } catch (fault) {
      if (!(fault instanceof ServerFault)) throw fault;
      return { fault, hosts: hosts() };
    }
  });
}
