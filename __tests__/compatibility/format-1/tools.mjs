import { readFileSync } from 'node:fs';

const description = 'Returns the first lines of a file.';

export const instructions = 'Reads files.';
export const listTools = () => [{ name: 'head', description, inputSchema: { type: 'object' } }];
export function callTool(name, { path, lines = 3 }) {
  const text = readFileSync(path, 'utf8').split('\n').slice(0, lines).join('\n');
  return {
    content: [{ type: 'text', text }],
    structuredContent: { path, at: new Date().toISOString() },
    _meta: { route: 'head' },
  };
}
