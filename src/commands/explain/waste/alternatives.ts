import type { CountLater } from '../../../model/tokenizer.js';
import { runWarning, type Warning } from '../../../report/common.js';
import type { ExplainRow } from '../../../report/explain.js';
import type { Payload } from '../payload.js';
import { withoutPointers } from './json-rules.js';
import { countPayloads } from './waste.js';

/** Recounts rows in other formats, and without the fields that `--without` names. */
export class Alternatives {
  private readonly found = new Set<string>();

  constructor(
    private readonly pointers: readonly string[],
    private readonly count: CountLater,
  ) {}

  async countFor(
    payloads: readonly Payload[],
    media: number,
    wantsFormats: boolean,
  ): Promise<Partial<ExplainRow>> {
    // The formats' libraries are loaded only for a reply that could hold JSON.
    const mayHoldJson =
      wantsFormats && payloads.every(({ text, structured }) => /[[{]/.test(text + structured));
    const countFormats = mayHoldJson ? (await import('./formats.js')).countFormats : undefined;
    const formats = await countFormats?.(payloads, this.count);
    if (this.pointers.length === 0) return { formats };
    const drop = withoutPointers(this.pointers, this.found);
    const lean = payloads.map((each) => ({
      ...each,
      text: drop(each.text),
      structured: drop(each.structured),
    }));
    const { returned, text, structured } = await countPayloads(lean, this.count);
    const without = { returned: returned + media, text, structured };
    return { formats, without, formatsWithout: await countFormats?.(lean, this.count) };
  }

  listWarnings(): Warning[] {
    return this.pointers
      .filter((pointer) => !this.found.has(pointer))
      .map((pointer) =>
        runWarning(
          'idle-pointer',
          `--without ${pointer} matches no field. Copy a pointer from the table of fields.`,
        ),
      );
  }
}
