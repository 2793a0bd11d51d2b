// `npm run reference`: writes docs/reference/. Run under tsx.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildPages } from './reference/pages.js';
import { ROOT } from './reference/source.js';

const pages = await buildPages();
const folder = join(ROOT, 'docs/reference');
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);
for (const [name, text] of Object.entries(pages)) writeFileSync(join(folder, name), text);
