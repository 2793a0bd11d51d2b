import type { Document } from '../document.js';

export function htmlText(document: Document): string {
  throw new Error(`not written yet: ${document.title}`);
}
