// Tools for official.js that use what only the stateless revision has.
import { setTimeout as sleep } from 'node:timers/promises';
import { inputRequired } from '@modelcontextprotocol/server';
import { InMemoryTaskStore, TasksExtension } from '@modelcontextprotocol/server/ext/tasks';

const store = new InMemoryTaskStore();
const tasks = new TasksExtension(store);
const say = (text) => ({ content: [{ type: 'text', text }] });
const askForRoots = () => ({ where: inputRequired.listRoots() });

export const serverOptions = { extensions: [tasks] };
export const listTools = () =>
  ['report', 'where'].map((name) => ({ name, description: 'A tool.', inputSchema: { type: 'object' } }));

export async function callTool(name, args, context) {
  if (name === 'where') {
    const { where } = context.mcpReq.inputResponses ?? {};
    return where ? say(where.roots[0].uri) : inputRequired({ inputRequests: askForRoots() });
  }
  const created = await tasks.create(context);
  void report(store.handle(created.taskId));
  return created;
}

async function report(task) {
  await sleep(100);
  const { where } = await task.requireInput(askForRoots());
  await task.complete(say(`A report on ${where.roots[0].uri}`));
}
