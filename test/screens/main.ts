// `npm run test:screens -- [NAME…]`, where a name is a variant (390x844, planted), a tour (hub, editor, a tag)
// or a screen (menu). It looks at the last build.
import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';
import { shellOptions } from '../../scripts/browser.ts';
import { chromium } from 'playwright-core';
import { ALL_GAMES } from '../support/all-games.ts';
import { serve } from '../support/server.ts';
import { type Screen, SHEETS, writeSheets } from './contact-sheet.ts';
import { EDITOR_SCREENS, tourEditor } from './editor-tour.ts';
import { gameScreens, tourGame } from './game-tour.ts';
import { HUB_SCREENS, tourHub } from './hub-tour.ts';
import { unscaledDialogs } from './inspect.ts';
import { showGameIn } from './language.ts';
import { testPlantedFaults } from './planted-faults.ts';
import { STUDIO_SCREENS, STUDIO_TAGS, tourStudio } from './studio-tour.ts';
import { openGame, openTab } from './tab.ts';
import type { Visit } from './tour.ts';
import { type Variant, VARIANTS } from './variants.ts';

interface Tour {
  name: string;
  screens: string[];
  run: (visit: Visit, variant: Variant) => Promise<void>;
}

const [browser, site] = await Promise.all([chromium.launch(shellOptions()), serve()]);
after(async () => {
  await Promise.all([browser.close(), site.stop()]);
  console.log(`The contact sheets are in ${SHEETS}`);
});

const inGame =
  (tag: string, tour: (visit: Visit) => Promise<void>): Tour['run'] =>
  (visit, variant) =>
    openGame(visit.page, site, tag, variant, visit.language).then(() => tour(visit));

const TOURS: Tour[] = [
  { name: 'hub', screens: HUB_SCREENS, run: (visit, { theme }) => tourHub(visit, theme) },
  { name: 'editor', screens: EDITOR_SCREENS, run: inGame('pixel-bazooka', tourEditor) },
  ...STUDIO_TAGS.map((tag): Tour => ({
    name: `studio-${tag}`,
    screens: STUDIO_SCREENS,
    run: inGame(tag, (visit) => tourStudio(visit, tag)),
  })),
  ...ALL_GAMES.map((game): Tour => ({
    name: game.tag,
    screens: gameScreens(game),
    run: inGame(game.tag, (visit) => tourGame(visit, game)),
  })),
];

const names = process.argv.slice(2);
const allVariants = ['planted', ...VARIANTS.map(({ name }) => name)];
const allTours = TOURS.map(({ name }) => name);
const allScreens = TOURS.flatMap(({ screens }) => screens);
for (const name of names)
  assert.ok([...allVariants, ...allTours, ...allScreens].includes(name), `Nothing is named ${name}`);
const isChosen = (name: string, kind: string[]): boolean =>
  names.includes(name) || !names.some((it) => kind.includes(it));

const screensOf = (tour: Tour, { only }: Variant): string[] =>
  tour.screens.filter((name) => isChosen(name, allScreens) && (only?.test(`${tour.name}/${name}`) ?? true));

/** Adds each screen to `seen` as it goes, so that a tour that breaks off still leaves its pictures. */
async function walk(tour: Tour, variant: Variant, seen: Screen[]): Promise<void> {
  const { device, fontSize } = variant;
  const language = process.env.SCREEN_LANGUAGE ?? variant.language ?? 'en';
  const isHub = tour.name === 'hub';
  const switches = !isHub && tour.name !== 'editor' && language !== 'en';
  const { page, inspect } = await openTab(browser, variant, isHub);
  const wanted = screensOf(tour, variant);
  async function show(name: string): Promise<void> {
    assert.ok(tour.screens.includes(name), `${name} is not in the list of screens`);
    if (!wanted.includes(name)) return;
    if (switches) await showGameIn(page, language);
    const inspection = await inspect(device.forcedColors === 'active');
    if (fontSize) inspection.faults.push(...(await unscaledDialogs(page, fontSize)));
    seen.push({ name: `${tour.name} ${name}`, ...inspection });
    if (switches) await showGameIn(page, 'en');
  }
  try {
    await tour.run({ page, language, show, wants: (name) => wanted.includes(name) }, variant);
  } finally {
    await page.context().close();
  }
}

if (names.length === 0 || names.includes('planted')) testPlantedFaults(browser, site);

function testVariant(variant: Variant, concurrency: number): void {
  describe(variant.name, { concurrency }, () => {
    const tours = TOURS.filter(
      (tour) => isChosen(tour.name, allTours) && screensOf(tour, variant).length > 0,
    );
    const seen = tours.map((): Screen[] => []);
    for (const [index, tour] of tours.entries())
      test(tour.name, async () => {
        await walk(tour, variant, seen[index]);
        const faults = seen[index].flatMap(({ name, faults: all }) => all.map((it) => `${name}: ${it}`));
        if (faults.length > 0) assert.fail(`At ${variant.name}:\n${faults.join('\n')}`);
      });
    after(async () => {
      const page = await browser.newPage();
      await writeSheets(page, variant.name, variant.device.viewport!, seen.flat());
      await page.close();
    });
  });
}

/** A tab spends a third of its time waiting for frames, so three fit on two cores. */
const TABS = 3;

describe('screens', { concurrency: TABS }, () => {
  const variants = VARIANTS.filter(({ name }) => isChosen(name, allVariants));
  for (const variant of variants) testVariant(variant, Math.ceil(TABS / variants.length));
});
