export const total = (values) => values.reduce((sum, value) => sum + value, 0);

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export const lines = (count, make) => times(count, make).join('\n');

export const textBlock = (text, more) => ({ type: 'text', text, ...more });

export const withStructured = (text, structuredContent) => ({
  content: [textBlock(text)],
  structuredContent,
});

export const WORDS = ['alpha', 'beta', 'gamma', 'delta', 'epsilon'];
export const entry = (index) => `entry ${WORDS[index % 5]} ${WORDS[Math.floor(index / 5) % 5]}`;
export const prose = lines(25, entry);

export const users = (extra = () => ({})) => ({
  items: times(20, (id) => ({ id, login: `user${id}`, ...extra(id) })),
});
export const avatar = (id) => ({ avatar_url: `https://avatars.example.invalid/u/${id}?v=4` });

/** A result with a PNG's header, which holds its dimensions, and some padding. */
export function imageOf(width, height) {
  const bytes = Buffer.alloc(200);
  bytes.write('89504e470d0a1a0a0000000d49484452', 'hex');
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  return { content: [{ type: 'image', mimeType: 'image/png', data: bytes.toString('base64') }] };
}
