import { resolveScenario } from '../../../src/config/scenarios.js';
import { configSchema, resolveConfig } from '../../../src/config/schema.js';
import { blessRun } from '../../../src/engine/baseline/blessed.js';
import { parseBaseline } from '../../../src/engine/baseline/parse.js';
import { serialiseBaseline } from '../../../src/engine/baseline/serialise.js';
import { compare } from '../../../src/engine/compare/compare.js';
import { estimateRemoved } from '../../../src/engine/count/figures.js';
import { blankFields } from '../../../src/engine/measure/run.js';
import { addSteps, indexRows } from '../../../src/model/entry.js';
import { NO_FIGURES } from '../../../src/model/figures.js';

/** A step is its tokens of text, or any of its figures with `clients`, `hidden` (tokens), `hiddenMedia` (figures) and traits. */
function stepOf(written, index) {
  const {
    clients = {},
    hidden = 0,
    hiddenMedia = {},
    errorExcerpt,
    filled,
    ...given
  } = typeof written === 'number' ? { text: written } : written;
  const withReturned = (figures) => ({
    ...figures,
    returned: Math.max(figures.text, figures.structured) + figures.media,
  });
  const figures = withReturned({ ...NO_FIGURES, ...given });
  const sizes = {
    text: figures.text,
    structured: figures.structured,
    media: figures.media + figures.blobBytes,
  };
  const unscrubbed = withReturned({ ...figures, ...hiddenMedia, text: figures.text + hidden });
  const counts = {
    ...{ step: index + 1, figures, clients, errorLike: errorExcerpt !== undefined },
    removedCharacters: estimateRemoved(unscrubbed, figures, hidden * 5),
    filled: filled ?? Object.keys(sizes).filter((name) => sizes[name] > 0),
  };
  return { counts, unscrubbed: unscrubbed.returned, errorExcerpt };
}

/** The measurement of the scenario `s`, from one step or a list of steps. */
export function row(written, facts = {}) {
  const steps = [written].flat().map(stepOf);
  return {
    ...blankFields(),
    ...{ kind: 'scenario', id: 's', input: '0'.repeat(16), gate: 'exact', tools: ['t'], micros: 1 },
    ...addSteps(steps.map(({ counts }) => counts)),
    unscrubbed: steps.reduce((total, step) => total + step.unscrubbed, 0),
    excerpts: steps.flatMap(({ counts: { step }, errorExcerpt: text }) => (text ? { step, text } : [])),
    ...facts,
  };
}

export function definition(written, facts = {}) {
  return row(written, { kind: 'definition', id: 't', tools: [], ...facts });
}

export function offer(names = {}) {
  const nothing = { laterTools: [], prompts: [], resources: [], resourceTemplates: [], definitions: [] };
  return { variant: undefined, tools: ['t'], scenarios: ['s'], ...nothing, ...names };
}

/** What a whole run gives for these measurements. By default the config has one scenario, `s`, of the tool `t`. */
export function runOf(measurements, { config: written, covers = () => true, ...others } = {}) {
  const whole = { server: { command: ['server'] }, scenarios: { s: { tool: 't' } }, ...written };
  const { config } = resolveConfig(configSchema.parse(whole));
  const all = [...config.scenarios].map(([id, scenario]) =>
    resolveScenario(['scenarios', id], scenario, config),
  );
  return {
    ...{ config, tokenizer: config.tokenizer, offers: [offer()], fixtures: new Map(), problems: [] },
    rows: indexRows([measurements].flat()),
    selection: { all, covers },
    ...others,
  };
}

/** The text that `bless` writes. */
export function blessedText(run, earlier) {
  return serialiseBaseline(blessRun(run, earlier));
}

/** The baseline as `check` reads it after a `bless` of these measurements. */
export function bless(measurements, options, earlier) {
  const text = blessedText(runOf(measurements, options), earlier);
  return parseBaseline(
    'baseline.json',
    text.replace(/"counting": 2/, `"counting": ${options?.counting ?? 2}`),
  );
}

export function check(measurements, baseline, options) {
  const run = runOf(measurements, options);
  const verdict = compare(baseline, run, { config: run.config, baselineName: 'baseline.json' });
  return { ...verdict, codes: verdict.problems.map(({ code }) => code), row: verdict.rows[0] };
}
