import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { dump } from 'js-yaml';
import { onTestFinished } from 'vitest';
import { ROOT } from './bundle.js';
import { BUILD, canRunInProcess, runCliInProcess } from './in-process.js';
import { cleanEnvironment, start } from './processes.js';

export const CLI = join(BUILD, 'cli.js');
export const BASELINE = 'lumen-bench.baseline.json';
export const TOY_SERVER = join(import.meta.dirname, 'servers/toy.js');

/** The command of a published server: `filesystem`, `memory` or `everything`. */
export function publishedServer(name) {
  return ['node', join(ROOT, `node_modules/@modelcontextprotocol/server-${name}/dist/index.js`)];
}

/** A folder that a user might have, removed when the test ends. */
export class Folder {
  constructor(files = {}, name = 'project') {
    this.parent = fs.realpathSync.native(fs.mkdtempSync(join(tmpdir(), 'lumen-test-')));
    this.root = join(this.parent, name);
    fs.mkdirSync(this.root, { recursive: true });
    onTestFinished(() => fs.rmSync(this.parent, { recursive: true, force: true, maxRetries: 5 }));
    for (const [path, content] of Object.entries(files)) this.write(path, content);
  }

  path(name) {
    return join(this.root, name);
  }

  exists(name) {
    return fs.existsSync(this.path(name));
  }

  read(name) {
    return fs.readFileSync(this.path(name), 'utf8');
  }

  write(name, content) {
    fs.mkdirSync(dirname(this.path(name)), { recursive: true });
    fs.writeFileSync(this.path(name), content);
  }

  /** Fails if the text is not there, so that an edit can never silently do nothing. */
  edit(name, from, to) {
    const before = this.read(name);
    const after = before.replace(from, () => to);
    if (after === before) throw new Error(`${name} does not hold ${from}`);
    this.write(name, after);
  }

  /** Writes the config. Unless it says otherwise, the server is the toy one, which serves `tools.mjs`. */
  configure(config) {
    const toy = config.server?.url || config.server?.module ? {} : { command: ['node', TOY_SERVER] };
    this.write(
      'lumen-bench.yml',
      dump({ ...config, server: { ...toy, ...config.server } }, { noRefs: true }),
    );
  }

  /**
   * Writes the toy server's tools: for each name a reply, a function from the arguments to one, or
   * `{ call, ...definition }`. Functions are copied as text, and may use the globals `fs` and `path`.
   */
  serve(tools) {
    const source = (value) => (typeof value === 'function' ? String(value) : JSON.stringify(value));
    const entry = ([name, tool]) => {
      const { call, ...definition } = Object.hasOwn(tool, 'call') ? tool : { call: tool };
      return `[${JSON.stringify(name)}]: { definition: ${source(definition)}, call: ${source(call)} }`;
    };
    this.write('tools.mjs', `export default {\n${Object.entries(tools).map(entry).join(',\n')}\n};\n`);
  }

  /** Adds code that the toy server runs as it starts. It may replace the protocol's `methods`. */
  atStart(code) {
    this.write('tools.mjs', `${this.read('tools.mjs')}${code}\n`);
  }

  /** Starts the CLI as a process, for a test that signals it or reads it as it runs. */
  start(args, { node = process.execPath, ...options } = {}) {
    return start(node, [CLI, ...args], { cwd: this.root, ...options });
  }

  /** Runs the CLI, in this process if it can: `{ status, stdout, stderr }`. */
  run(args, options) {
    // `meter` takes over its process's streams and signals.
    if (args[0] === 'meter' || !canRunInProcess(options)) return this.start(args, options).finished;
    return runCliInProcess([CLI, ...args], { cwd: this.root, ...options });
  }

  /** Runs the CLI for its JSON report, with `status`, `codes` and `row(id, kind)` beside the report's fields. */
  async report(args, options) {
    const { status, stdout, stderr } = await this.run(
      [args[0], '--format', 'json', ...args.slice(1)],
      options,
    );
    if (stdout === '') throw new Error(`No report, exit status ${status}: ${stderr}`);
    const report = JSON.parse(stdout);
    return {
      ...report,
      status,
      stderr,
      codes: report.problems.map(({ code }) => code),
      row: (id, kind) => report.rows.find((row) => row.id === id && (!kind || row.kind === kind)),
    };
  }

  check(args = [], options) {
    return this.report(['check', ...args], options);
  }

  /** Blesses, and fails the test if that is refused. */
  async bless(args = [], options) {
    const report = await this.report(['bless', ...args], options);
    if (report.status !== 0) throw new Error(`bless failed: ${JSON.stringify(report.problems, null, 2)}`);
    return report;
  }

  git(...args) {
    const identity = [
      'user.name=lumen-bench tests',
      'user.email=tests@example.invalid',
      'commit.gpgsign=false',
    ];
    const settings = [...identity, 'core.autocrlf=false', 'init.defaultBranch=main'].flatMap((setting) => [
      '-c',
      setting,
    ]);
    return execFileSync('git', [...settings, ...args], {
      cwd: this.root,
      encoding: 'utf8',
      env: cleanEnvironment(),
      stdio: 'pipe',
    }).trim();
  }

  /** Commits everything, making the repository first if need be, and returns the commit. */
  commit(subject) {
    if (!this.exists('.git')) this.git('init');
    this.git('add', '--all');
    this.git('commit', '--allow-empty', '--message', subject);
    return this.git('rev-parse', 'HEAD');
  }
}

/** A project on the toy server. Without `scenarios`, each tool gets one of its own name. */
export function toyProject(tools, config = {}, files = {}) {
  const project = new Folder(files);
  project.serve(tools);
  project.configure({
    scenarios: Object.fromEntries(Object.keys(tools).map((tool) => [tool, { tool }])),
    ...config,
  });
  return project;
}

/** A copy of a project in fixtures/, placed so that it finds its packages as it does in the repository. */
export function copyOfExample(name = 'example') {
  const project = new Folder({}, `fixtures/${name}`);
  const filter = (path) => !/\.lumen-bench$|bench-fixtures$/.test(path);
  fs.cpSync(join(ROOT, 'fixtures', name), project.root, { recursive: true, filter });
  fs.symlinkSync(join(ROOT, 'node_modules'), join(project.parent, 'node_modules'), 'junction');
  fs.writeFileSync(join(project.parent, 'package.json'), '{ "type": "module" }\n');
  return project;
}
