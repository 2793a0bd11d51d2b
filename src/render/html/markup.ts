import { visible } from '../plain-text.js';

/** HTML that is safe to emit. A plain string is always escaped, so none gets through by mistake. */
export class Markup {
  constructor(readonly html: string) {}
}

export type Content = Markup | string | undefined | false | readonly Content[];
type Attributes = Record<string, string | number | undefined>;

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

function escaped(text: string): string {
  return visible(text).replace(/[&<>"]/g, (character) => ENTITIES[character]!);
}

function toHtml(content: Content): string {
  if (content instanceof Markup) return content.html;
  if (typeof content === 'string') return escaped(content);
  return content ? content.map(toHtml).join('') : '';
}

/** An element that takes no content and no end tag. */
export function voidElement(name: string, attributes: Attributes): Markup {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined) return '';
    return ` ${key}="${typeof value === 'number' ? value : escaped(value)}"`;
  });
  return new Markup(`<${name}${written.join('')}>`);
}

export function element(name: string, attributes: Attributes, ...content: Content[]): Markup {
  return new Markup(`${voidElement(name, attributes).html}${toHtml(content)}</${name}>`);
}

export function classes(...names: (string | undefined | false)[]): string | undefined {
  return names.filter(Boolean).join(' ') || undefined;
}
