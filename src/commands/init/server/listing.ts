import type { Project } from '../../../config/project.js';
import { measureItem } from '../../../engine/measure/advertised-rows.js';
import { withHarness } from '../../../engine/measure/harness.js';
import { type Advertised, normaliseListing, splitListing } from '../../../engine/measure/listing.js';
import { ServerFault } from '../../../support/errors.js';
import { sum } from '../../../support/numbers.js';

export interface ServerListing {
  advertised: Pick<Advertised, 'tools' | 'prompts' | 'resources' | 'resourceTemplates'>;
  /** The tokens of the tools' definitions and the instructions. */
  tokens: number;
  /** Why the prompts or the resources could not be listed. */
  partFault?: string;
}

/** Starts the server and asks what it offers. A fault is returned, with the hosts that the server asked for. */
export function tryListing(
  whole: Project,
): Promise<(ServerListing | { fault: ServerFault }) & { hosts: string[] }> {
  const project: Project = { ...whole, config: { ...whole.config, cover: ['tools'], variants: new Map() } };
  return withHarness({ project, scenarios: [] }, async ({ runners: [runner], upstream }) => {
    project.context.progress.status('Listing the tools');
    const hosts = () => upstream?.listHosts() ?? [];
    const asFault = (error: unknown) => {
      if (error instanceof ServerFault) return error;
      throw error;
    };
    const listed = await runner.list().catch(asFault);
    if (listed instanceof ServerFault) return { fault: listed, hosts: hosts() };
    const rows = await Promise.all(splitListing(listed, ['tools']).map((item) => measureItem(runner, item)));
    const { raw } = listed;
    const { dispatcher } = await runner.start();
    const listRest = async () => {
      if (whole.config.cover.includes('resources')) Object.assign(raw, await dispatcher.listResources());
      if (whole.config.cover.includes('prompts')) raw.prompts = await dispatcher.listPrompts();
    };
    const partFault = (await listRest().catch(asFault))?.message;
    if (raw.tools.length + raw.prompts.length + raw.resources.length === 0) {
      const message =
        'The server advertises no tools, so there is nothing to measure. Check how it is started.';
      return { fault: new ServerFault(message), hosts: hosts() };
    }
    const tokens = sum(rows.map(({ row }) => row.figures!.returned));
    return { advertised: normaliseListing(listed), tokens, partFault, hosts: hosts() };
  });
}
