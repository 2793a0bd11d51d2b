import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { bundledFile } from '../../support/package.js';
import { withLf } from '../../support/text.js';
import type { Document } from '../document.js';
import { blocksMarkup } from './blocks.js';
import { element, Markup, voidElement } from './markup.js';

/** Renders one self-contained file. Its Content Security Policy allows only its own style and script. */
export function htmlText({ title, blocks }: Document): string {
  const style = inlined('page.css', 'tables.css', 'figures.css');
  const script = inlined('sort-tables.js');
  const policy = [
    "default-src 'none'",
    `style-src ${hashSource(style)}`,
    `script-src ${hashSource(script)}`,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const head = [
    voidElement('meta', { charset: 'utf-8' }),
    voidElement('meta', { 'http-equiv': 'Content-Security-Policy', content: policy.join('; ') }),
    voidElement('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    voidElement('meta', { name: 'referrer', content: 'no-referrer' }),
    element('title', {}, title),
    element('style', {}, style),
  ];
  const body = [
    element('main', {}, element('h1', {}, title), blocksMarkup(blocks)),
    element('script', { type: 'module' }, script),
  ];
  const page = element('html', { lang: 'en' }, element('head', {}, head), element('body', {}, body));
  return `<!doctype html>\n${withRunnerCommandsEncoded(page.html)}\n`;
}

/**
 * Encodes `::` and `##[`, which a CI runner would read as commands in a log. A browser shows the same text.
 */
function withRunnerCommandsEncoded(html: string): string {
  return html.replace(/^([^\S\n]*):(?=:)/gm, '$1&#58;').replace(/##(?=(?:vso)?\[)/g, '#&#35;');
}

/**
 * Joins the files and converts CRLF to LF. A browser does the same before it hashes inline content, so the
 * hashes in the Content Security Policy would not match otherwise.
 */
function inlined(...assets: string[]): Markup {
  return new Markup(
    assets.map((name) => withLf(readFileSync(bundledFile(`assets/${name}`), 'utf8'))).join('\n'),
  );
}

function hashSource({ html }: Markup): string {
  return `'sha256-${createHash('sha256').update(html).digest('base64')}'`;
}
