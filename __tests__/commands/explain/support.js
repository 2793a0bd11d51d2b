import { toyProject } from '../../support/project.js';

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

/** The part of a terminal report that says why. */
export function whySection(output) {
  return /Why it changed\n([^]*?)\n(?:Problems|PASS)/.exec(output)[1];
}
