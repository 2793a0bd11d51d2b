export const CLIENT_NAMES = [
  'claude-code',
  'codex',
  'codex-script',
  'gemini-cli',
  'opencode',
  'openai-agents',
  'vercel-ai',
  'langchain',
] as const;

export type ClientName = (typeof CLIENT_NAMES)[number];

/** For each listed client, the tokens that it sends to the model. */
export type ClientTokens = Partial<Record<ClientName, number>>;
