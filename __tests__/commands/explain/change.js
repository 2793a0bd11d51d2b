import { ChangeExplainer } from '../../../src/commands/explain/change/explainer.ts';
import { groupMoves, movesBetween } from '../../../src/engine/compare/moves.ts';
import { definitionTexts } from '../../../src/engine/count/definition.ts';
import { countDefinition, countForClients, countReply } from '../../../src/engine/count/figures.ts';
import { loadTokenizer } from '../../../src/engine/tokenizer/tokenizer.ts';
import { addFigures } from '../../../src/model/figures.ts';
import { channelsOf } from '../../../src/model/reply.ts';
import { textBlock } from './samples.js';

const tokenizer = await loadTokenizer('cl100k_base');
const count = async (text) => tokenizer.count(text);

/** Explains a change without a server. Each side is a text, a result or a definition, or a list of them for steps. */
export async function explainChange(before, after, { kind = 'scenario', id = 'row', clients = [] } = {}) {
  const measure = async (side) => {
    const replies = [side].flat().map((value) => ({
      tool: 'tool',
      result: typeof value === 'string' ? { content: [textBlock(value)] } : value,
    }));
    const each = await Promise.all(
      replies.map(({ result }) =>
        kind === 'scenario'
          ? countReply(channelsOf(result), count)
          : countDefinition(definitionTexts(kind, result), count),
      ),
    );
    return {
      replies,
      figures: each.reduce(addFigures),
      clients: await countForClients(replies[0], clients, count),
    };
  };
  const [was, is] = [await measure(before), await measure(after)];
  const sources = {
    readSnapshot: async () => undefined,
    store: { load: () => was.replies },
  };
  return new ChangeExplainer(sources, { count, tokenizer }).explain({
    ...groupMoves(movesBetween(was, is)),
    entry: { kind, id, ...was },
    present: is.replies,
    clients: is.clients,
    isKnownToDiffer: true,
  });
}

/** The cause of the first figure that moved. */
export async function causeOf(...change) {
  return (await explainChange(...change)).causes[0];
}
