import { toyProject } from '../../support/project.js';

export const total = (values) => values.reduce((sum, value) => sum + value, 0);

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export const lines = (count, make) => times(count, make).join('\n');

export const withStructured = (text, structuredContent) => ({
  content: [{ type: 'text', text }],
  structuredContent,
});

/** A project blessed with each tool's first reply, that now serves its second. */
export async function changedProject(pairs, config) {
  const side = (index) =>
    Object.fromEntries(Object.entries(pairs).map(([name, pair]) => [name, pair[index]]));
  const project = toyProject(side(0), config);
  await project.bless();
  project.serve(side(1));
  return project;
}

export function explanationOf(report, id, kind = 'scenario') {
  return report.explanations.find((explanation) => explanation.id === id && explanation.kind === kind);
}

/** The part of a terminal or Markdown report that says why. */
export function whySection(output) {
  return /Why it changed\n([^]*?)\n(?:Problems|PASS|#### |<details><summary>\S+ unchanged)/.exec(output)[1];
}
