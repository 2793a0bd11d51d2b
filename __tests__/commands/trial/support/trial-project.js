import { dump } from 'js-yaml';
import { Folder } from '../../../support/project.js';

const agentSource = (behave) => `
import fs from 'node:fs';
const [project, task, arm, repeat, ...args] = process.argv.slice(2);
const run = { project, task, arm, repeat: Number(repeat), args, prompt: fs.readFileSync(0, 'utf8') };
fs.appendFileSync(project + '/started.log', [task, repeat, arm].join(' ') + '\\n');
const reply = await (${behave})(run, fs);
const result = typeof reply === 'number' ? { tokens: reply } : reply;
console.log(typeof result === 'string' ? result : JSON.stringify({ output: 0, ...result }));
`;

/** Fails if the agent's output says `wrong`. */
const VERIFY = ['node', '-e', 'process.exit(fs.readFileSync(0, "utf8").includes("wrong") ? 1 : 0)'];

/**
 * A project whose agent is `behave(run, fs)`, copied as text. It returns a number of tokens, the fields of its
 * JSON output, or all that it prints.
 */
export class TrialProject extends Folder {
  constructor(behave, trial = {}, { files, fixtures } = {}) {
    super({ 'agent.mjs': agentSource(behave), ...files });
    this.fixtures = fixtures;
    this.configureTrial(trial);
  }

  configureTrial({ agent, tasks = { one: {} }, ...rest }) {
    const pointers = { input: '/tokens', output: '/output', cost: '/cost', turns: '/turns' };
    const trial = {
      agent: {
        command: ['node', '${project}/agent.mjs', '${project}', '${task}', '${arm}', '${repeat}'],
        ...(agent?.format ? {} : { format: 'json', pointers }),
        ...agent,
      },
      arms: { control: {}, treatment: { args: ['--tools'] } },
      repeat: 3,
      tasks: Object.fromEntries(
        Object.entries(tasks).map(([id, task]) => [id, { prompt: `Do ${id}`, verify: VERIFY, ...task }]),
      ),
      ...rest,
    };
    this.write('lumen-bench.yml', dump(JSON.parse(JSON.stringify({ fixtures: this.fixtures, trial }))));
  }

  /** Every run that was ever started, as `task repeat arm`. */
  started() {
    return this.exists('started.log') ? this.read('started.log').trim().split('\n') : [];
  }

  trial(args = [], options) {
    return this.report(['trial', ...args], options);
  }
}

export const nameOf = ({ task, repeat, arm }) => `${task} ${repeat} ${arm}`;

/** About 30% fewer tokens with the tools, with a little noise. */
export const saving = ({ arm, repeat }) => ({
  tokens: (arm === 'control' ? 1000 : 700) + 7 * repeat,
  cost: 1,
});
