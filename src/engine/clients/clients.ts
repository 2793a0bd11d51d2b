import type { ClientName } from '../../model/clients.js';
import type { MediaBlock } from '../../model/reply.js';
import { type Part, prepareRuleInput, type RuleInput, type ToolCall } from './call.js';
import { claudeCodeCuts, type Cut, geminiCliCuts, opencodeCuts } from './cuts.js';
import * as rules from './rules.js';

interface Client {
  /** The version of the client whose behaviour `rule` reproduces. */
  version: string;
  /**
   * The text that the client puts before every reply. The real header shows the call's elapsed time. This one
   * uses a fixed time, which costs the same number of tokens.
   */
  header?: string;
  rule: (input: RuleInput) => Part[];
  cuts?: (input: RuleInput) => Cut[];
}

export const CLIENTS: Record<ClientName, Client> = {
  'claude-code': {
    version: 'from its docs',
    rule: rules.claudeCode,
    cuts: claudeCodeCuts,
  },
  codex: {
    version: '0.177.3',
    header: 'Wall time: 0.0100 seconds\nOutput:\n',
    rule: rules.codex,
    cuts: () => [{ at: 48_000, unit: 'bytes' }],
  },
  'codex-script': {
    version: '0.177.3',
    header: 'Script completed\nWall time 1.0 seconds\nOutput:\n\n',
    rule: rules.codexScript,
    cuts: () => [{ at: 40_000, unit: 'bytes' }],
  },
  'gemini-cli': { version: '0.72.0', rule: rules.geminiCli, cuts: geminiCliCuts },
  opencode: { version: '1.19.5', rule: rules.opencode, cuts: opencodeCuts },
  'openai-agents': { version: '0.20.0', rule: rules.openaiAgents },
  'vercel-ai': { version: '7.1.5', rule: rules.vercelAi },
  langchain: { version: '2.0.3', rule: rules.langchain },
};

/** What a client sends to the model for one call, before any cut. */
export interface Sent {
  text: string;
  media: MediaBlock[];
}

export function sentBy(client: ClientName, call: ToolCall): Sent {
  const { text, media } = bodySentBy(client, prepareRuleInput(call));
  return { text: (CLIENTS[client].header ?? '') + text, media };
}

/** What the client sends, without its header. */
export function bodySentBy(client: ClientName, input: RuleInput): Sent {
  const parts = CLIENTS[client].rule(input);
  return {
    text: parts.filter((part) => typeof part === 'string').join('\n'),
    media: parts.filter((part) => typeof part !== 'string'),
  };
}
