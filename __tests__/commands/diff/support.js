import { createHash } from 'node:crypto';
import { lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Folder, TOY_SERVER } from '../../support/project.js';

export const words = (count) => Array.from({ length: count }, () => 'word').join(' ');

/** A repository with its own server, whose tool `search` gives as many words as the file `size` says. */
export function sizedProject({ size = 100, files = {} } = {}) {
  const project = new Folder({ 'server.mjs': readFileSync(TOY_SERVER), size: String(size), ...files });
  project.serve({ search: () => 'word '.repeat(Number(fs.readFileSync('size', 'utf8'))).trim() });
  return project;
}

export function configure(project, { server, ...config } = {}) {
  project.configure({
    scenarios: { s: { tool: 'search' } },
    ...config,
    server: { command: ['node', 'server.mjs'], ...server },
  });
}

/** Every file of a folder, git's too, with its time and content. */
export function describeFiles({ root }) {
  return readdirSync(root, { recursive: true }).map((name) => {
    const stats = lstatSync(join(root, name));
    // Git renews the time of an object that another repository shares and is about to write.
    const time = name.startsWith('.git/objects') || stats.mtimeMs;
    return stats.isFile()
      ? [
          name,
          time,
          createHash('sha1')
            .update(readFileSync(join(root, name)))
            .digest('hex'),
        ]
      : name;
  });
}

/** The figures of the scenario `s` before and after, or else why there are none. */
export function figures(report) {
  return [report.row('s')?.baseline ?? report.problems[0]?.message, report.row('s')?.returned];
}
