// As much of each maker's API as the clients need: the tools on offer, the tool results, and an answer.

/** Parts are joined by a line break, as the rules join them. A part of another kind counts as its JSON. */
function resultOf(id, content) {
  const parts = typeof content === 'string' ? [{ text: content }] : (content ?? []);
  const isAttachment = (part) =>
    ['input_image', 'input_audio', 'image'].includes(part.type) || part.source?.type === 'base64';
  const texts = parts.filter((part) => !isAttachment(part)).map((part) => part.text ?? JSON.stringify(part));
  return { id, text: texts.join('\n'), attachments: parts.length - texts.length };
}

const responses = {
  path: /\/responses$/,
  toolsIn: ({ tools = [] }) =>
    tools.flatMap((tool) => tool.tools ?? tool).map(({ name, type }) => name ?? type),
  resultsIn: ({ input }) =>
    input
      .filter(({ type }) => type?.endsWith('_call_output'))
      .map((item) => resultOf(item.call_id, item.output)),
  answer({ text, calls = [], usage }) {
    const output = calls.map(({ id, name, namespace, args = {}, script }) =>
      script
        ? { type: 'custom_tool_call', id, call_id: id, name: 'exec', input: script }
        : { type: 'function_call', id, call_id: id, name, namespace, arguments: JSON.stringify(args) },
    );
    const content = [{ type: 'output_text', text, annotations: [] }];
    if (text) output.push({ type: 'message', id: 'answer', role: 'assistant', status: 'completed', content });
    const response = {
      id: 'response',
      output,
      usage: {
        input_tokens: usage.input,
        input_tokens_details: { cached_tokens: usage.cached },
        output_tokens: usage.output,
        total_tokens: usage.input + usage.output,
      },
    };
    const events = [
      { type: 'response.created', response: { id: response.id } },
      ...output.map((item) => ({ type: 'response.output_item.done', item })),
      { type: 'response.completed', response },
    ];
    return { whole: response, events };
  },
};

const gemini = {
  path: /:(streamG|g)enerateContent/,
  toolsIn: ({ tools = [] }) =>
    tools.flatMap((tool) => tool.functionDeclarations ?? []).map(({ name }) => name),
  resultsIn: ({ contents }) =>
    contents
      .flatMap(({ parts }) => parts)
      .flatMap(({ functionResponse }) => functionResponse ?? [])
      .map(({ id, response, parts = [] }) => ({
        id,
        text: response.output ?? response.error ?? '',
        attachments: parts.length,
      })),
  answer({ text, calls = [], usage }) {
    const parts = text
      ? [{ text }]
      : calls.map(({ id, name, args = {} }) => ({ functionCall: { id, name, args } }));
    const whole = {
      candidates: [{ content: { role: 'model', parts }, finishReason: 'STOP' }],
      usageMetadata: {
        promptTokenCount: usage.input,
        cachedContentTokenCount: usage.cached,
        candidatesTokenCount: usage.output,
        totalTokenCount: usage.input + usage.output,
      },
    };
    return { whole, events: [whole] };
  },
};

const messages = {
  path: /\/messages(\?|$)/,
  toolsIn: ({ tools = [] }) => tools.map(({ name }) => name),
  resultsIn: (body) =>
    body.messages
      .flatMap(({ content }) => content)
      .filter(({ type }) => type === 'tool_result')
      .map((block) => resultOf(block.tool_use_id, block.content)),
  answer({ text, calls = [], usage }) {
    const content = text
      ? [{ type: 'text', text }]
      : calls.map(({ id, name, args = {} }) => ({ type: 'tool_use', id, name, input: args }));
    const whole = {
      id: 'message',
      type: 'message',
      role: 'assistant',
      model: 'mock',
      content,
      stop_reason: text ? 'end_turn' : 'tool_use',
      usage: { input_tokens: usage.input, output_tokens: usage.output },
    };
    const eventsOf = ({ text, input, ...block }, index) => [
      {
        type: 'content_block_start',
        index,
        content_block: { ...block, ...(text ? { text: '' } : { input: {} }) },
      },
      {
        type: 'content_block_delta',
        index,
        delta: text
          ? { type: 'text_delta', text }
          : { type: 'input_json_delta', partial_json: JSON.stringify(input) },
      },
      { type: 'content_block_stop', index },
    ];
    const events = [
      { type: 'message_start', message: { ...whole, content: [], stop_reason: null } },
      ...content.flatMap(eventsOf),
      { type: 'message_delta', delta: { stop_reason: whole.stop_reason }, usage: whole.usage },
      { type: 'message_stop' },
    ];
    return { whole, events };
  },
};

export const APIS = [responses, gemini, messages];
