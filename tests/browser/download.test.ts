import { expect, test } from 'vitest';
import { DOWNLOAD_BUDGETS, download, RACE, withSite } from '../bench/page.ts';

test('what the page fetches before driving is within its budget', () =>
  withSite(async (browser, url) => {
    const alone = await download(browser, url);
    const race = await download(browser, url + RACE);
    expect(alone.value).toBeLessThanOrEqual(DOWNLOAD_BUDGETS.alone);
    expect(race.value).toBeGreaterThan(alone.value);
    expect(race.value).toBeLessThanOrEqual(DOWNLOAD_BUDGETS.race);
  }));
