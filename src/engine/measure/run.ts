import { createHash } from 'node:crypto';
import type { Project } from '../../config/project.js';
import type { Limits } from '../../config/sections/scenario.js';
import type { Definition } from '../../model/definition.js';
import type { Entry, Run } from '../../model/entry.js';
import type { Reply } from '../../model/reply.js';
import type { Problem, Warning } from '../../report/common.js';
import { hashWords } from '../count/words.js';
import type { ServerIdentity } from '../dispatch/session.js';
import type { Instability } from '../normalise/difference.js';
import { sha256Hex, snapshotText } from '../snapshots/text.js';
import type { Replies } from './replies.js';
import type { Selection } from './spec.js';

/** A row as `measure` found it. Its `figures` are null if it could not be measured. */
export interface Measurement extends Entry {
  variant?: string;
  /** The tokens of the scenario's text fixtures, read whole. */
  full: number | null;
  fixtures: string[];
  intent?: string;
  limits: Limits;
  /** The tokens that scrubbing and masking removed; negative if they added some. 0 without scrub rules. */
  scrubbed: number;
  /** What `returned` would be without scrubbing and masking. */
  unscrubbed: number;
  /** The start of each reply that reads as a failure although it has no `isError`. */
  excerpts: { step: number; text: string }[];
  /** What a client that loads tools on demand pays for the row before any call. */
  upFront?: number;
  micros: number | null;
  /** A hash of the counted bytes and the pins. Two runs agree if their digests are equal. */
  digest: string;
  /** How a second run differed, if it did. `byOrder` is true if the order of the scenarios caused it. */
  instability?: Instability & { byOrder: boolean };
  /** The row's problems that need no comparison. */
  problems: Problem[];
}

/** What one server advertises, and the scenarios assigned to it before `--only` or sharding. */
export interface Offer {
  variant: string | undefined;
  server: ServerIdentity;
  tools: string[];
  laterTools: string[];
  prompts: string[];
  resources: string[];
  resourceTemplates: string[];
  scenarios: string[];
  /** The tools and the later tools as they were sent, so they may hold a secret. */
  definitions: Definition[];
}

/** Its rows are the scenarios in the config's order, server by server, and then what is advertised. */
export interface MeasuredRun extends Run<Measurement> {
  replies: Pick<Replies, 'load'>;
  /** Problems of the run as a whole. */
  problems: Problem[];
  warnings: Warning[];
  selection: Selection;
  offers: Offer[];
  /** For each scenario that `mayWrite` kept from running, the tools that are not known to be reads. */
  skipped: ReadonlyMap<string, string[]>;
}

/** The fields of a row that has made no call. */
export function blankFields() {
  return {
    figures: null,
    error: false,
    pins: {},
    tools: [],
    full: null,
    fixtures: [],
    limits: {},
    ...{ scrubbed: 0, unscrubbed: 0, excerpts: [], micros: null, digest: '', problems: [] },
  };
}

/**
 * `parts` stand for what was counted. The digest also covers the snapshot, which holds fields that are not counted
 * but must still be stable.
 */
export function hashRow(
  { config }: Project,
  { kind, gate }: Pick<Entry, 'kind' | 'gate'>,
  replies: readonly Reply[],
  parts: readonly string[],
): Pick<Measurement, 'digest' | 'snapshot' | 'words'> {
  const snapshot = config.snapshots && gate === 'exact' ? sha256Hex(snapshotText(kind, replies)) : undefined;
  const hash = createHash('sha1');
  for (const part of [...parts, snapshot ?? '']) hash.update(`${part.length}:`).update(part);
  return {
    digest: hash.digest('base64'),
    snapshot,
    words: gate === 'exact' ? hashWords(kind, replies) : undefined,
  };
}
