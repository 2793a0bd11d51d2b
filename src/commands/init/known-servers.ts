import type { ScrubRule } from '../../config/sections/scrub.js';
import type { Definition } from '../../model/definition.js';

/** What a published server needs, and no schema says. docs/init.md lists all of it. */
interface KnownServer {
  /** It is known by these, however it is started. */
  tools: string[];
  env?: Record<string, string>;
  /** It refuses every path unless its command names a folder. */
  needsFolder?: boolean;
  scrub?: ReadonlyMap<string, ScrubRule[]>;
}

const KNOWN_SERVERS: KnownServer[] = [
  {
    tools: ['create_entities', 'add_observations', 'read_graph'],
    // Otherwise the drafts would be stored for good, inside its package or among the user's real memories.
    env: { MEMORY_FILE_PATH: '${tmp}/memory.jsonl' },
  },
  {
    tools: ['list_allowed_directories', 'directory_tree', 'get_file_info'],
    needsFolder: true,
    // Windows reports 666 for any writable file.
    scrub: new Map([['get_file_info', [{ pattern: 'permissions: \\d+', with: 'permissions: 644' }]]]),
  },
];

export function knownServer(tools: readonly Definition[]): KnownServer | undefined {
  return KNOWN_SERVERS.find((known) => known.tools.every((name) => tools.some((tool) => tool.name === name)));
}
