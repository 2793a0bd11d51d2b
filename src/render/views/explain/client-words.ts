import type { ClientCause, Layout } from '../../../report/explanation.js';
import { grouped } from '../../../support/numbers.js';
import { plural } from '../../../support/text.js';
import { code } from '../../document.js';
import type { Words } from './cause-words.js';

const SENDS: Record<ClientCause['sends'], Words> = {
  text: ['it sends no ', code('structuredContent'), ' beside content blocks'],
  structured: ['it sends ', code('structuredContent'), ' in place of the text'],
  both: ['it sends both the text and ', code('structuredContent')],
};

/** Says why a client's figure moved differently from `returned`, such as "100 blocks in place of 1". */
export function clientCauseWords(cause: ClientCause): Words {
  const { before, after } = cause;
  switch (cause.code) {
    case 'blocks':
      if (before?.blocks === after.blocks) return ['it adds a frame to each block'];
      return [
        before
          ? `${plural(after.blocks, 'block')} in place of ${grouped(before.blocks)}`
          : `now ${plural(after.blocks, 'block')}`,
      ];
    case 'block-types':
      return blockTypeWords(before, after);
    case 'block-fields':
      return [
        "it sends the blocks' ",
        ...names(added(before, after, 'fields') ?? added(after, before, 'fields') ?? after.fields),
      ];
    case 'channels':
      return SENDS[cause.sends];
    case 'media':
      return ['it does not send this media as an attachment'];
    case 'error':
      return ['it sends an error in a form of its own'];
    case 'escaping':
      return ['it sends the text inside JSON, where quotes and line breaks are escaped'];
    case 'unknown':
      return [before ? 'it frames the reply differently' : 'no earlier reply to compare with'];
  }
}

function blockTypeWords(before: Layout | null, after: Layout): Words {
  const [came, went] = [added(before, after, 'types'), added(after, before, 'types')];
  if (before && came && went) return [...names(came), ' blocks in place of ', ...names(went)];
  const types = [...new Set([...after.types, ...(before?.types ?? [])])].filter((type) => type !== 'text');
  return ['it does not send ', ...names(types), ' blocks as plain text'];
}

/** The names in `to` that `from` lacks, or undefined if there are none. */
function added(from: Layout | null, to: Layout | null, list: 'types' | 'fields'): string[] | undefined {
  const found = to?.[list].filter((name) => !from?.[list].includes(name));
  return found?.length ? found : undefined;
}

function names(list: readonly string[]): Words {
  return list.flatMap((name, index) => [index > 0 ? ', ' : '', code(name)]);
}
