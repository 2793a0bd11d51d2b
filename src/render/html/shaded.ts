import { sum } from '../../support/numbers.js';
import { plural } from '../../support/text.js';
import type { DrawingOf } from '../document.js';
import { type Content, element } from './markup.js';

type Part = DrawingOf<'shaded'>['parts'][number];

type ShadedPart = Part & { shade: string | undefined };

/** The more tokens a part has for each character, the stronger its shade. */
const SHADES = [
  { mostCharacters: 1.5, name: 'heat-3', legend: 'about 1' },
  { mostCharacters: 2.5, name: 'heat-2', legend: '2' },
  { mostCharacters: 4.5, name: 'heat-1', legend: '3 to 4' },
  { mostCharacters: Infinity, name: undefined, legend: '5 or more' },
];

/** A text, line by line, with each line's tokens in the margin. */
export function shadedText({ parts }: DrawingOf<'shaded'>): Content {
  const lines = splitIntoLines(parts).map((line) => {
    const tokens = sum(line.map((part) => part.tokens));
    return element('span', { class: 'line', 'data-tokens': tokens }, line.map(partMarkup));
  });
  const legend = SHADES.map(({ name, legend }) => [' ', element('span', { class: name }, legend)]);
  return [
    element('pre', { class: 'shaded', tabindex: 0 }, lines),
    element('p', { class: 'shades' }, "The margin gives each line's tokens. Characters per token:", legend),
  ];
}

function partMarkup({ text, tokens, shade }: ShadedPart): Content {
  if (!shade) return text;
  return element('span', { class: shade, title: tokens > 1 ? plural(tokens, 'token') : undefined }, text);
}

/**
 * Splits the parts into lines, and joins neighbours of the same shade. If a part spans several lines, its
 * tokens count towards the first.
 */
function splitIntoLines(parts: readonly Part[]): ShadedPart[][] {
  const lines: ShadedPart[][] = [];
  let isLineOpen = false;
  for (const part of parts) {
    const shade = SHADES.find(({ mostCharacters }) => part.text.length <= mostCharacters * part.tokens)?.name;
    part.text.split(/(?<=\n)/).forEach((text, index) => {
      if (!isLineOpen) lines.push([]);
      isLineOpen = !text.endsWith('\n');
      const lineParts = lines.at(-1)!;
      if (lineParts.length === 0 || lineParts.at(-1)!.shade !== shade)
        lineParts.push({ text: '', tokens: 0, shade });
      lineParts.at(-1)!.text += text;
      if (index === 0) lineParts.at(-1)!.tokens += part.tokens;
    });
  }
  return lines;
}
