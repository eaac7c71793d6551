import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { atEnd } from './scratch.ts';

/** The headless shell is the same engine, and does not draw a toolbar for each page. */
const PROGRAMS = ['chromium-headless-shell', 'chromium', 'chromium-browser'];

/** A page is closed before V8's optimizing compilers would pay, and they take a fifth of the browser's CPU. */
const ARGS = ['--disable-gpu', '--disable-quic', '--js-flags=--no-turbofan --no-maglev'];

export async function startBrowser() {
  const folders = process.env.PATH.split(delimiter);
  const executablePath = PROGRAMS.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!executablePath) throw new Error('These tests need `chromium` on PATH. On Debian: apt-get install chromium');
  const browser = await chromium.launch({ executablePath, args: ARGS });
  atEnd(() => browser.close());
  return browser;
}

/** A page in a fresh profile. `faults` gathers console errors, failed requests and whatever goes to another origin. */
export async function openPage(browser, url, options) {
  const context = await browser.newContext({ viewport: { width: 1360, height: 1000 }, ...options });
  const page = await context.newPage();
  page.setDefaultTimeout(20_000);
  const faults = [];
  const checkHost = (address) => {
    if (!/^(data|blob):/.test(address) && new URL(address).host !== new URL(url).host)
      faults.push(`A request to ${address}`);
  };
  context.on('request', (request) => checkHost(request.url()));
  context.on(
    'response',
    (response) => response.status() >= 400 && faults.push(`${response.status()} ${response.url()}`),
  );
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('websocket', (socket) => checkHost(socket.url()));
  page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
  await page.goto(url);
  return { page, faults };
}

/** Another web server on loopback. Answers it, with its `origin`. */
export async function startSite(handle) {
  const site = createServer(handle);
  await once(site.listen(0, '127.0.0.1'), 'listening');
  atEnd(() => (site.closeAllConnections(), site.close()));
  return Object.assign(site, { origin: `http://127.0.0.1:${site.address().port}` });
}
