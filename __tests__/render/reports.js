// Gate reports for tests of the views, written by their few facts that matter.
import { summarise } from '../../src/engine/compare/rows.ts';
import { verdictOf } from '../../src/report/common.ts';

/** A row whose text went from `from` to `to` tokens. `from` is null for a new row. */
export function row(id, from, to, more = {}) {
  const delta = from === null ? null : to - from;
  const statuses = { '-1': 'improved', 0: 'unchanged', 1: 'regressed' };
  return {
    id,
    kind: 'scenario',
    status: from === null ? 'new' : statuses[Math.sign(delta)],
    ...{ returned: to, text: to, structured: 0, media: 0, blobBytes: 0, outputSchema: 0 },
    full: null,
    saved: more.full ? more.full - to : null,
    baseline: from,
    delta,
    percent: from ? Math.round((delta / from) * 1000) / 10 : null,
    micros: null,
    changes: delta ? ['returned', 'text'].map((figure) => ({ figure, from, to })) : [],
    ...{ marks: [], scrubbed: 0, input: '0', gate: 'exact', error: false, pins: {}, tools: [] },
    ...more,
  };
}

export function problem(code, id, message = 'it went wrong', more = {}) {
  return { code, kind: id === null ? null : 'scenario', id, message, ...more };
}

export function report(rows, problems = [], more = {}) {
  return {
    format: 1,
    command: 'check',
    verdict: verdictOf(problems),
    run: {
      commit: null,
      configHash: '0',
      platform: 'linux',
      shard: null,
      config: 'lumen-bench.yml',
      only: [],
      version: '1.0.0',
    },
    problems,
    warnings: [],
    rows,
    summary: summarise(rows, 'cl100k_base'),
    baselineFile: 'lumen-bench.baseline.json',
    ...{ base: null, fixtures: {}, waived: {}, economics: null, settled: null },
    ...more,
  };
}
