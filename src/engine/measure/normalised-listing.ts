import { normaliserOf } from '../normalise/spec.js';
import type { Advertised } from './advertised.js';
import type { ScenarioRunner } from './runner.js';

/**
 * Lists what the server advertises, normalised but not scrubbed. Tools and prompts keep their names, because
 * calls use them.
 */
export async function normalisedListing(runner: ScenarioRunner): Promise<Advertised> {
  const { raw, normaliser } = await runner.list();
  const { result } = await normaliserOf(normaliser(runner.harness.rules)).value(raw, []);
  const renamed = (key: 'tools' | 'prompts') =>
    result[key].map((definition, index) => ({ ...definition, name: raw[key][index]!.name }));
  return { ...result, tools: renamed('tools'), prompts: renamed('prompts') };
}
