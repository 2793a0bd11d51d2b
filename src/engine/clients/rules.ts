// What each client makes of a tool's result. Committed baselines depend on these rules, so they are frozen:
// a rule for a later version of a client needs a flag in model/counting.ts.
import { isError } from '../../model/reply.js';
import { isObject } from '../../support/json.js';
import type { Block, Part, RuleInput } from './call.js';

const attachment = ({ mimeType, base64 }: Block): Part => ({ mimeType, base64 });

/** Most clients send text as text, an image as an image, and any other block as its JSON. */
function textImageOrJson(block: Block): Part {
  if (block.type === 'text') return block.text;
  return block.type === 'image' ? attachment(block) : JSON.stringify(block.raw);
}

export function claudeCode({ blocks, structured, result }: RuleInput): Part[] {
  const textOf = (block: Block) => (block.type === 'text' ? [block.text] : []);
  if (isError(result)) return blocks.flatMap(textOf);
  const partOf = (block: Block) => (block.base64 ? attachment(block) : block.text || textImageOrJson(block));
  if (!structured) return blocks.map(partOf);
  return [structured, ...blocks.filter(({ type }) => type !== 'text').map(partOf)];
}

export function codex({ blocks, structured }: RuleInput): Part[] {
  return structured ? [structured] : blocks.map(textImageOrJson);
}

/** The model writes a script that calls the tool. This rule assumes that the script prints the result. */
export function codexScript({ result }: RuleInput): Part[] {
  const { content = [], structuredContent, isError } = result;
  return [JSON.stringify({ content, structuredContent, isError })];
}

export function geminiCli({ tool, args = {}, result, blocks }: RuleInput): Part[] {
  if (isError(result)) {
    const call = JSON.stringify({ name: tool, args });
    const response = JSON.stringify([{ functionResponse: { name: tool, response: result } }]);
    return [`MCP tool '${tool}' reported tool error for function call: ${call} with response: ${response}`];
  }
  return blocks.flatMap((block): Part[] => {
    const { type, text, base64, mimeType } = block;
    const provided = (what: string) =>
      `[Tool '${tool}' provided the following ${what} with mime-type: ${mimeType}]`;
    if (type === 'text' || text) return [`<untrusted_context>\n${text}\n</untrusted_context>`];
    if (type === 'resource_link') return [`Resource Link: ${block.title || block.name} at ${block.uri}`];
    if (!base64) return [];
    return [provided(type === 'resource' ? 'embedded resource' : `${type} data`), attachment(block)];
  });
}

export function opencode({ blocks, structured }: RuleInput): Part[] {
  if (blocks.length === 0) return [structured];
  const texts = blocks.filter(({ type, text }) => type === 'text' || text).map(({ text }) => text);
  return [texts.join('\n\n'), ...blocks.filter(({ base64 }) => base64).map(attachment)];
}

export function openaiAgents({ blocks }: RuleInput): Part[] {
  return blocks.length === 0 ? ['[]'] : blocks.map(textImageOrJson);
}

export function vercelAi({ blocks }: RuleInput): Part[] {
  return blocks.map(textImageOrJson);
}

export function langchain({ blocks }: RuleInput): Part[] {
  return blocks.flatMap((block): Part[] => {
    if (block.type === 'resource') return [];
    if (block.type !== 'resource_link') return [block.base64 ? attachment(block) : block.text];
    return [JSON.stringify({ type: 'document', source: { type: 'url', url: block.uri } })];
  });
}

export function errorMessageOf({ result }: RuleInput): string | undefined {
  return result.content === undefined && isObject(result.error) ? String(result.error.message) : undefined;
}
