// Each rule gives what one client sends to the model for a tool's result. Committed baselines depend on the
// rules, so they must not change. To follow a later version of a client, add a flag in model/counting.ts.
import { isError } from '../../model/reply.js';
import { asRustSdk, asTypeScriptSdk, asVercelSdk } from './block-json.js';
import type { Block, Part, RpcError, RuleInput } from './call.js';

const ANY_BYTES = 'application/octet-stream';
const OPENCODE_ATTACHES = ['application/pdf', 'image/gif', 'image/jpeg', 'image/png', 'image/webp'];

const attachment = ({ mimeType, base64 }: Block): Part => ({ mimeType, base64 });
const isText = ({ type }: Block) => type === 'text';
const collectTexts = (blocks: readonly Block[]) => blocks.filter(isText).map(({ text }) => text);
const typeScriptSdkMessage = ({ code, message }: RpcError) => `MCP error ${code}: ${message}`;

/** Most clients send text as text, an image as an image, and any other block as JSON. */
function toPart(block: Block, asJson: (block: Block) => unknown): Part {
  if (isText(block)) return block.text;
  return block.type === 'image' ? attachment(block) : JSON.stringify(asJson(block));
}

export function claudeCode({ blocks, structured, result, rpcError }: RuleInput): Part[] {
  if (rpcError) return [typeScriptSdkMessage(rpcError)];
  if (isError(result)) return collectTexts(blocks);
  const parts = (structured ? blocks.filter((block) => !isText(block)) : blocks).map((block) =>
    block.base64 ? attachment(block) : block.text || toPart(block, asTypeScriptSdk),
  );
  return structured ? [structured, ...parts] : parts;
}

export function codex({ tool, blocks, structured, rpcError }: RuleInput): Part[] {
  if (rpcError) return [codexFailure(tool, rpcError)];
  if (structured) return [structured];
  const noAudio = '<audio content omitted because you do not support audio input>';
  return blocks.map((block) => (block.type === 'audio' ? noAudio : toPart(block, asRustSdk))).filter(Boolean);
}

/** The model writes a script that calls the tool. This rule assumes that the script prints the result. */
export function codexScript({ tool, blocks, result, rpcError }: RuleInput): Part[] {
  const content = rpcError ? [{ type: 'text', text: codexFailure(tool, rpcError) }] : blocks.map(asRustSdk);
  const structuredContent = result.structuredContent ?? undefined;
  return [JSON.stringify({ content, structuredContent, isError: result.isError })];
}

/** `srv` stands for the name that the user gave the server. */
function codexFailure(tool: string, { code, message, data }: RpcError): string {
  const cause = `Mcp error: ${code}: ${message}${data === undefined ? '' : `(${JSON.stringify(data)})`}`;
  return `tool call error: tool call failed for \`srv/${tool}\`\n\nCaused by:\n    ${cause}`;
}

export function geminiCli(input: RuleInput): Part[] {
  const { tool, blocks, result } = input;
  if (isError(result)) return [geminiFailure(input)];
  const isStripped = ({ base64, mimeType }: Block) => base64 !== '' && /^(audio|video)\//.test(mimeType);
  const parts = blocks.flatMap((block): Part[] => {
    const { type, text, base64, mimeType } = block;
    if (type === 'text' || text) {
      const escaped = text.replaceAll('</untrusted_context>', '&lt;/untrusted_context&gt;');
      return [`<untrusted_context>\n${escaped}\n</untrusted_context>`];
    }
    if (type === 'resource_link') return [`Resource Link: ${block.title || block.name} at ${block.uri}`];
    if (!base64) return [];
    const what = type === 'resource' ? 'embedded resource' : `${type} data`;
    const label = `[Tool '${tool}' provided the following ${what} with mime-type: ${mimeType || ANY_BYTES}]`;
    return isStripped(block) ? [label] : [label, attachment(block)];
  });
  const stripped = [...new Set(blocks.filter(isStripped).map(({ mimeType }) => mimeType))].join(', ');
  const notice = `[SYSTEM: Binary content (${stripped}) stripped from response due to protocol limitations.]`;
  return stripped ? [notice, ...parts] : parts;
}

function geminiFailure({ tool, args = {}, blocks, result, rpcError }: RuleInput): string {
  const { _meta, content, structuredContent, ...others } = result;
  const response = rpcError
    ? { error: { message: typeScriptSdkMessage(rpcError), isError: true } }
    : { _meta, content: blocks.map(asTypeScriptSdk), structuredContent, ...others };
  const call = JSON.stringify({ name: tool, args });
  const parts = JSON.stringify([{ functionResponse: { name: tool, response } }]);
  return `MCP tool '${tool}' reported tool error for function call: ${call} with response: ${parts}`;
}

export function opencode({ blocks, structured, result, rpcError }: RuleInput): Part[] {
  if (rpcError) return [typeScriptSdkMessage(rpcError)];
  if (isError(result))
    return [
      collectTexts(blocks)
        .filter((text) => text.trim())
        .join('\n\n') || 'MCP tool returned an error',
    ];
  if (blocks.length === 0) return [structured];
  const parts = blocks.flatMap((block): Part[] => {
    const { type, text, base64, uri, mimeType } = block;
    if (type === 'text' || text) return [text];
    if (!base64 || type === 'audio') return [];
    if (type === 'image' || OPENCODE_ATTACHES.includes(mimeType)) return [attachment(block)];
    const what = `${uri} (${mimeType || ANY_BYTES}, ${roundedSize(Buffer.byteLength(base64, 'base64'))})`;
    return [`[Binary MCP resource omitted: ${what} is not a supported attachment type]`];
  });
  const texts = parts.filter((part) => typeof part === 'string');
  return [texts.join('\n\n'), ...parts.filter((part) => typeof part !== 'string')];
}

function roundedSize(bytes: number): string {
  if (bytes < 1024) return `${bytes} B`;
  return bytes < 1024 ** 2 ? `${Math.ceil(bytes / 1024)} KB` : `${Math.ceil(bytes / 1024 ** 2)} MB`;
}

/**
 * If there are several blocks and any is neither text nor an image, this client sends the whole list as JSON.
 */
export function openaiAgents({ blocks, rpcError }: RuleInput): Part[] {
  if (rpcError) return ['An error occurred while running the tool. Please try again.'];
  const isPlain = blocks.length > 0 && blocks.every(({ type }) => type === 'text' || type === 'image');
  if (isPlain || blocks.length === 1) return blocks.map((block) => toPart(block, asTypeScriptSdk));
  return [JSON.stringify(blocks.map(asTypeScriptSdk))];
}

export function vercelAi({ blocks, structured, result, rpcError }: RuleInput): Part[] {
  if (rpcError) return [`MCPClientError: ${rpcError.message}`];
  return result.content === undefined ? [structured] : blocks.map((block) => toPart(block, asVercelSdk));
}

export function langchain({ tool, blocks, result, rpcError }: RuleInput): Part[] {
  if (rpcError)
    return [
      `ToolException: Error calling tool ${tool}: ProtocolError: ${rpcError.message}\n Please fix your mistakes.`,
    ];
  const parts = blocks.flatMap((block): Part[] => {
    if (block.type === 'resource_link')
      return [JSON.stringify({ type: 'document', source: { type: 'url', url: block.uri } })];
    return isText(block) ? [block.text] : block.type === 'image' ? [attachment(block)] : [];
  });
  const lacksText = isError(result) && !collectTexts(blocks).some((text) => text.trim());
  return lacksText ? ['The MCP tool returned an error without text content.', ...parts] : parts;
}
