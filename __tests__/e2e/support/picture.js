import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Saves a comment's Markdown, and a picture of it as the forge shows it. */
export async function saveComment(comment, folder, name) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${name}.md`), comment.body);
  const { chromium } = await import('playwright-core');
  const executablePath = execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 2400 }, deviceScaleFactor: 1 });
    await page.goto(comment.html_url.replace(/#.*/, ''));
    const shown = page.locator(`#issuecomment-${comment.id} .comment-container`);
    await shown.screenshot({ path: join(folder, `${name}.png`) });
  } finally {
    await browser.close();
  }
}
