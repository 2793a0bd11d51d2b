import { BASELINE, toyProject } from '../../support/project.js';

/** The text of a baseline. A row is its tokens, or `{ returned, input, ... }`; its input is its id's by default. */
export function baselineText(rows, tokenizer = 'cl100k_base') {
  const entry = ([id, row]) => {
    const { input = id, ...rest } = typeof row === 'number' ? { returned: row } : row;
    const hash = Buffer.from(input).toString('hex').padEnd(16, '0').slice(0, 16);
    return [id, { input: hash, text: rest.returned, ...rest }];
  };
  const entries = { scenario: Object.fromEntries(Object.entries(rows).map(entry)) };
  return `${JSON.stringify({ format: 1, counting: 1, tokenizer, fixtures: {}, entries }, null, 2)}\n`;
}

export function record(project, subject, rows, { tokenizer, file = BASELINE } = {}) {
  project.write(file, typeof rows === 'string' ? rows : baselineText(rows, tokenizer));
  return project.commit(subject);
}

/** A repository with one commit for each version. */
export function repositoryOf(...versions) {
  const project = toyProject({ read: 'text' });
  versions.forEach((rows, index) => record(project, `Version ${index}`, rows));
  return project;
}
