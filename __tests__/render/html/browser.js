import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, beforeEach, onTestFinished } from 'vitest';

/** Chromium from PATH, or else the Chrome that is installed, as on GitHub's runners. */
function launch() {
  const executablePath = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, 'chromium'))
    .find(existsSync);
  return chromium.launch(executablePath ? { executablePath } : { channel: 'chrome' });
}

/** Keeps a browser for one test file. What it returns opens a file offline, and records what the page does. */
export function useBrowser() {
  let browser;
  beforeAll(async () => {
    // npm cannot install a browser, so only CI, which has one, insists on it.
    browser = await (process.env.REQUIRE_BROWSER ? launch() : launch().catch(() => undefined));
  });
  beforeEach(({ skip }) => skip(!browser, 'neither Chromium nor Chrome could be started'));
  afterAll(() => browser?.close());

  return async (path, options) => {
    const page = await browser.newPage({ offline: true, ...options });
    onTestFinished(() => page.close());
    const [requests, errors] = [[], []];
    page.on('request', (request) => requests.push(request.url()));
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => errors.push(message.text()));
    await page.goto(pathToFileURL(path).href);
    return { page, requests, errors };
  };
}
