import { isWebAddress, type Line, type Span, spansOf } from '../document.js';
import { classes, type Content, element } from './markup.js';

export function lineMarkup(line: Line): Content {
  return spansOf(line).map(spanMarkup);
}

function spanMarkup({ text, code, strong, tone, href, bar }: Span): Content {
  if (text === '') return undefined;
  const name = code ? 'code' : strong ? 'strong' : tone && 'span';
  const styled = name ? element(name, { class: classes(tone, code && strong && 'strong') }, text) : text;
  const linked = href && isWebAddress(href) ? element('a', { href }, styled) : styled;
  return [linked, bar !== undefined && barMarkup(bar)];
}

function barMarkup(share: number): Content {
  const width = `${Math.round(Math.min(1, Math.max(0, share)) * 100)}%`;
  return element('svg', { class: 'bar', 'aria-hidden': 'true' }, element('rect', { width, height: '100%' }));
}
