import type { Project } from '../../../config/project.js';
import { withHarness } from '../../../engine/measure/harness.js';
import { type Advertised, normaliseListing } from '../../../engine/measure/listing.js';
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
  return withHarness({ project, scenarios: [] }, async ({ runners: [runner] }) => {
    project.context.progress.status('Listing the tools');
    const hosts = () => runner.harness.upstream?.listHosts() ?? [];
    try {
      const advertised = normaliseListing(await runner.list());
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
