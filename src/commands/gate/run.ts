import type { Project } from '../../config/project.js';
import type { FindBase } from '../../engine/baseline/base.js';
import type { Findings } from '../../engine/compare/judge.js';
import type { ProjectMeasurement } from '../../engine/measure/measure-project.js';
import type { CommonOptions } from '../run-command.js';

export interface GateOptions extends CommonOptions {
  keepFixtures?: boolean;
  jobs?: number;
  base?: FindBase;
  /** Adds what only the HTML page shows: every reply, and the history. */
  forPage?: boolean;
}

export function findingsOf({ config }: Project, measured: ProjectMeasurement): Findings {
  const { tokenizer, ratchet, waive } = config;
  const advertised = measured.offers.flatMap(({ tools, laterTools }) => [...tools, ...laterTools]);
  return { ...measured, tokenizer, ratchet, advertised, waived: [...waive.keys()] };
}
