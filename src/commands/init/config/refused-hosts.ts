import type { Project } from '../../../config/project.js';
import { atPointer } from '../../../support/json.js';
import { SAMPLE_HOST } from '../draft/samples.js';
import { TELEMETRY_HOSTS } from '../draft/surroundings.js';
import type { Edit } from './file.js';

interface Requests {
  /** Whether the user will run `record`, which could not reach the API while `refuse` holds "*". */
  willRecord: boolean;
  atStartUp: readonly string[];
  /** The hosts that the kept drafts contact but do not need, such as telemetry hosts. */
  incidental: readonly string[];
}

/** Updates `upstream.refuse`, if needed, to list the hosts whose requests will not be recorded. */
export function refuseEdits(
  { config, source }: Project,
  { willRecord, atStartUp, incidental }: Requests,
): Edit[] {
  const refused = config.upstream?.refuse;
  if (!refused || (refused.includes('*') && !willRecord)) return [];
  const kept = refused.includes('*') ? [...TELEMETRY_HOSTS, ...atStartUp] : refused;
  const hosts = [...new Set([...kept, ...incidental.filter((host) => host !== SAMPLE_HOST)])];
  if (kept === refused && hosts.length === refused.length) return [];
  const remove = atPointer(source.value, '/upstream/refuse') === undefined ? [] : ['refuse'];
  return [{ section: 'upstream', remove, add: [{ key: 'refuse', value: hosts }] }];
}
