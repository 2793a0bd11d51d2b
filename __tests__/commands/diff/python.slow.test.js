import { execFileSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { Folder } from '../../support/project.js';
import { configure, describeFiles, figures } from './support.js';

const SERVER = `
import json, sys
from package import SIZE
for line in sys.stdin:
    request = json.loads(line)
    if "id" not in request: continue
    result = {
        "initialize": {"protocolVersion": "2025-11-25", "capabilities": {"tools": {}}, "serverInfo": {"name": "a", "version": "1"}},
        "tools/list": {"tools": [{"name": "search", "inputSchema": {"type": "object"}}]},
        "tools/call": {"content": [{"type": "text", "text": " ".join(["word"] * SIZE)}]},
    }.get(request["method"])
    answer = {"result": result} if result else {"error": {"code": -32601, "message": "No such method"}}
    print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **answer}), flush=True)
`;

/** The files that pip leaves for an editable install: a path, an import hook, or else a plain copy. */
const INSTALLS = {
  path: (source) => ({ '__editable__.package.pth': `${source}\n` }),
  hook: (source) => ({
    '__editable__.package.pth': 'import __editable___package_finder\n',
    '__editable___package_finder.py': `
import sys, importlib.machinery as m
class Finder:
    def find_spec(name, *rest): return m.PathFinder.find_spec(name, ['${source}'])
sys.meta_path.append(Finder)
`,
  }),
  copy: () => ({ 'package/__init__.py': 'SIZE = 600\n' }),
};

/** The commit gives 100 words, and the working tree, which is installed in `venv`, gives 600. */
function installedProject(venv, kind) {
  const project = new Folder({
    '.gitignore': '.venv\n__pycache__\n',
    'server.py': SERVER,
    'src/package/__init__.py': 'SIZE = 100\n',
  });
  project.commit('Start');
  project.write('src/package/__init__.py', 'SIZE = 600\n');
  execFileSync('python3', ['-m', 'venv', '--without-pip', project.path(venv)]);
  const python = project.path(`${venv}/bin/python`);
  const site = execFileSync(python, ['-c', 'import site; print(site.getsitepackages()[0])'], {
    encoding: 'utf8',
  }).trim();
  const origin = JSON.stringify({ url: `file://${project.root}`, dir_info: { editable: kind !== 'copy' } });
  const files = { ...INSTALLS[kind](project.path('src')), 'package-1.dist-info/direct_url.json': origin };
  for (const [name, text] of Object.entries(files))
    project.write(join(venv, site.slice(project.path(venv).length), name), text);
  return { project, python };
}

test.each(['path', 'hook'])("an editable install by a %s leads to each side's own code", async (kind) => {
  const { project, python } = installedProject('.venv', kind);
  configure(project, { server: { command: [python, 'server.py'] } });
  const files = describeFiles(project);
  expect(figures(await project.report(['diff', 'HEAD']))).toEqual([100, 600]);
  expect(describeFiles(project)).toEqual(files);
});

test('so does one in an active environment outside the repository', async () => {
  const { project } = installedProject('../venv', 'hook');
  configure(project, { server: { command: ['python', 'server.py'] } });
  const env = {
    VIRTUAL_ENV: project.path('../venv'),
    PATH: project.path('../venv/bin') + delimiter + process.env.PATH,
  };
  expect(figures(await project.report(['diff', 'HEAD'], { env }))).toEqual([100, 600]);
});

test.each([
  ['../venv', 'path'],
  ['../venv', 'hook'],
  ['.venv', 'copy'],
])('an install in %s by a %s cannot be moved, and needs --setup', async (venv, kind) => {
  const { project } = installedProject(venv, kind);
  configure(project, { server: { command: ['python', 'server.py'] } });
  const env = { PATH: project.path(`${venv}/bin`) + delimiter + process.env.PATH };
  expect(figures(await project.report(['diff', 'HEAD'], { env }))[0]).toMatch(
    /working tree's code installed.*--setup/,
  );
  const setup = 'python -m venv --without-pip .venv && cp -R src/package .venv/lib/python*/site-packages';
  expect(figures(await project.report(['diff', 'HEAD', '--setup', setup], { env }))).toEqual([100, 600]);
});
