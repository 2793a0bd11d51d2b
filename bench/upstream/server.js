// A module server whose one tool makes requests, one after the other.
export const listTools = () => [{ name: 'get', inputSchema: { type: 'object' } }];

export async function callTool(_name, { requests }) {
  let bytes = 0;
  for (let index = 0; index < requests; index++)
    bytes += (await (await fetch(`${process.env.API}/items/${index}`)).text()).length;
  return { content: [{ type: 'text', text: `${bytes} bytes` }] };
}
