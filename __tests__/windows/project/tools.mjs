import { readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { EOL, homedir, tmpdir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

export const madeText = 'made by a module\n';

const tools = {
  joined: ({ file }) =>
    `read ${join(file)} (${relative('bench-fixtures', file)})${EOL}${readFileSync(file, 'utf8')}`,
  absolute({ file, absolute }) {
    writeFileSync('raw.txt', resolve(file));
    return [resolve(file), absolute, realpathSync.native(file), process.cwd()].join(EOL);
  },
  encoded: ({ file }) =>
    JSON.stringify({ file: join(file), path: `${resolve(file)}\n`, url: pathToFileURL(file).href }),
  elsewhere: ({ tmp }) =>
    [join(tmp, 'a', 'b'), join(tmpdir(), 'c'), join(homedir(), '.cache', 'd')].join(EOL),
};

export default Object.fromEntries(Object.entries(tools).map(([name, call]) => [name, { call }]));
