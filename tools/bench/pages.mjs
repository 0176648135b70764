import { chromium } from '@playwright/test';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { findChromium } from '../chromium.mjs';
import { ROOT } from '../workspace.mjs';
import { freshExaminees } from './examinee.mjs';
import { elapsedMs, sum } from './measure.mjs';

/** "Slow 4G" as Lighthouse defines it: 1.6 Mbit/s down, 750 kbit/s up, 150 ms a round trip. */
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };

/** The browser gets Brotli, which is smaller; the budgets are in gzip. */
const gzippedSize = (address) => statSync(join(ROOT, address.replace('/assets/', 'dist/web/') + '.gz')).size;

/** Runs in the page on every frame. A locator would look only twice a second. */
const shows = (words) => globalThis.document.querySelector('main')?.innerText.includes(words);

/** Opens a page with an empty cache, until it shows what the user came for. */
async function openCold(browser, client, path, words) {
  const url = `http://localhost:${client.port}`;
  const context = await browser.newContext({ serviceWorkers: 'block' });
  const [name, value] = client.cookie.split('=');
  await context.addCookies([{ name, value, url }]);
  const page = await context.newPage();
  const network = await context.newCDPSession(page);
  await network.send('Network.enable');
  await network.send('Network.emulateNetworkConditions', SLOW_4G);
  const ms = await elapsedMs(() =>
    Promise.all([page.goto(url + path, { waitUntil: 'commit' }), page.waitForFunction(shows, words)]),
  );
  const scripts = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter((entry) => entry.name.endsWith('.js'))
      .map((entry) => new URL(entry.name).pathname),
  );
  await context.close();
  return { ms, kilobytes: sum(scripts.map(gzippedSize)) / 1000 };
}

export async function measurePages(stand, report) {
  const executablePath = findChromium();
  if (!executablePath) return console.log('Skipped the pages: no Chromium or Chrome was found.');
  const [reader, examinee] = await freshExaminees(stand, 2);
  await reader.look();
  await examinee.begin();
  const ids = ({ course }) => [course.course_id, course.edu_group_id, course.bid_id];
  const [course, group, bid] = ids(examinee);
  const pages = [
    ["The learner's course page", reader.client, `/course/${ids(reader).join('/')}`, 'Тема 1', 200, 3],
    ['The test page', examinee.client, `/course/${course}/edu_group/${group}/bid/${bid}`, 'Что обязан', 200, 3],
    ["The client's first page", await stand.signIn('owner0'), '/start-education', 'Заказать обучение', 300],
    ["The manager's first page", await stand.signIn('manager'), '/company-list', 'строй-', 300],
    ["The admin's first page", await stand.signIn('admin'), '/learners-groups/', 'Охрана труда', 300],
  ];
  const browser = await chromium.launch({ executablePath, args: ['--disable-background-networking'] });
  try {
    for (const [title, client, path, words, budget, seconds] of pages) {
      const { ms, kilobytes } = await openCold(browser, client, path, words);
      report(`${title}: gzipped JavaScript until usable`, kilobytes, 'KB', budget);
      report(`${title}: usable on slow 4G`, ms / 1000, 's', seconds);
    }
  } finally {
    await browser.close();
  }
}
