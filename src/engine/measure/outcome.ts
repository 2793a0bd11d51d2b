import type { Figures } from '../../model/figures.js';
import type { Channels, Reply } from '../../model/reply.js';
import type { JsonObject } from '../../support/json.js';

export interface MeasuredStep extends Reply {
  channels: Channels;
  figures: Figures;
  /** The JSON-RPC message without its result, which the gate leaves out. */
  envelope: JsonObject;
}

/** A scenario that ran to its end, though perhaps not as expected. */
export interface Completed {
  completed: true;
  /** The measured steps only. */
  steps: MeasuredStep[];
  figures: Figures;
  error: boolean;
  /** By pointer, with `N:` before it for a step's own. A pointer that finds nothing is left out. */
  pins: JsonObject;
  absentPins: string[];
  /** Expectations that do not hold. */
  unmet: string[];
  /** Tokens that the scrub rules removed; negative where they added some. */
  scrubbed: number;
  micros: number;
}

/** A scenario that gave no figures. */
export interface Abandoned {
  completed: false;
  code: 'expectation' | 'server-fault';
  message: string;
  detail?: string;
}

export type Outcome = Completed | Abandoned;
