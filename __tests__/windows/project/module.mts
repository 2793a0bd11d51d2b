import tools from './tools.mjs';

export const listTools = () => Object.keys(tools).map((name) => ({ name, inputSchema: { type: 'object' } }));
export const callTool = (name: string, args: object) => tools[name].call(args);
