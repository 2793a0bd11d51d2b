import { resolveScenario } from '../../../src/config/scenarios.js';
import { configSchema, resolveConfig } from '../../../src/config/schema.js';
import { blessedBaseline } from '../../../src/engine/baseline/blessed.js';
import { parseBaseline } from '../../../src/engine/baseline/parse.js';
import { serialiseBaseline } from '../../../src/engine/baseline/serialise.js';
import { findProblems } from '../../../src/engine/compare/judge.js';
import { tableOf } from '../../../src/engine/compare/table.js';
import { addFigures, NO_FIGURES } from '../../../src/model/figures.js';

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
  return {
    step: index + 1,
    figures,
    clients,
    unscrubbed: withReturned({ ...figures, ...hiddenMedia, text: figures.text + hidden }),
    removedCharacters: hidden * 5,
    traits: { filled: filled ?? Object.keys(sizes).filter((name) => sizes[name] > 0), errorExcerpt },
  };
}

/** The measurement of the scenario `s`, from one step or a list of steps. */
export function row(written, facts = {}) {
  const steps = [written].flat().map(stepOf);
  return {
    ...{
      kind: 'scenario',
      id: 's',
      input: '0'.repeat(16),
      gate: 'exact',
      error: false,
      pins: {},
      tools: ['t'],
    },
    ...{ full: null, fixtures: [], limits: {}, scrubbed: 0, micros: 1, digest: '', problems: [] },
    steps,
    figures: steps.map(({ figures }) => figures).reduce(addFigures),
    clients: steps[0].clients,
    ...facts,
  };
}

export function definition(written, facts = {}) {
  return row(written, { kind: 'definition', id: 't', tools: [], ...facts });
}

export function offer(names = {}) {
  const nothing = { laterTools: [], prompts: [], resources: [], resourceTemplates: [] };
  return { variant: undefined, tools: ['t'], scenarios: ['s'], ...nothing, ...names };
}

/** What a whole run gives for these measurements. By default the config has one scenario, `s`, of the tool `t`. */
export function resultsOf(measurements, { config: written, covers = () => true, ...others } = {}) {
  const whole = { server: { command: ['server'] }, scenarios: { s: { tool: 't' } }, ...written };
  const { config } = resolveConfig(configSchema.parse(whole));
  const all = [...config.scenarios].map(([id, scenario]) =>
    resolveScenario(['scenarios', id], scenario, config),
  );
  return {
    ...{ config, counting: 2, offers: [offer()], fixtureHashes: new Map(), snapshots: new Map() },
    measurements: [measurements].flat(),
    selection: { all, covers },
    ...others,
  };
}

/** The text that `bless` writes. */
export function blessedText(results, earlier) {
  const rows = tableOf(results, { checkout: earlier, reference: earlier }, []);
  const summary = { tokenizer: results.config.tokenizer };
  return serialiseBaseline(blessedBaseline({ rows, summary, counting: results.counting, fixtures: {} }));
}

/** The baseline as `check` reads it after a `bless` of these measurements. */
export function bless(measurements, options, earlier) {
  return parseBaseline('baseline.json', blessedText(resultsOf(measurements, options), earlier));
}

export function check(measurements, baseline, options) {
  const results = resultsOf(measurements, options);
  const problems = findProblems(results, baseline, 'baseline.json');
  const rows = tableOf(results, { checkout: baseline, reference: baseline }, problems);
  return { problems, codes: problems.map(({ code }) => code), rows, row: rows[0] };
}
