export const listTools = () => [{ name: 'get', inputSchema: { type: 'object' } }];

export async function callTool() {
  const lines = [];
  for (const base of ['https://api.example.test', process.env.BASE]) {
    const response = await fetch(`${base}/items?key=${process.env.API_KEY}`);
    lines.push(response.url, JSON.stringify(await response.text()));
  }
  return { content: [{ type: 'text', text: lines.join('\n') }] };
}
