// Every state and dialog of a game, in the hub or in an embed.
import { mdiStar } from '@mdi/js';
import type { Locator } from 'playwright-core';
import { formatReplay, snapshotOf } from '../../src/core/formats.ts';
import type { Setup } from '../../src/core/game.ts';
import type { Run } from '../../src/core/run.ts';
import { packReplay } from '../../src/hub/sharing/replay-link.ts';
import { getOrCreate } from '../../src/progress/collections.ts';
import { beginDaily, finish } from '../server/runs.ts';
import { ALL_EXPANSIONS, halfPlayedRun, sampleRun, type TestedGame } from '../support/all-games.ts';
import { showFrames } from '../support/frames.ts';
import { type Game, whenReady } from '../support/game.ts';
import { wordsIn } from './language.ts';
import { buttonIn, goTo, press, type Visit } from './tour.ts';

/** A game has those that apply to it. */
const COMMON_SCREENS = `idle playing toast hint notice menu help settings levels packs free-play paste-box
  paste-box-refused extra-question restart-question won lost result-toast daily watching`.split(/\s+/);

/** Screens that only some games have: each is a run in play, with these properties of the element. */
const SETUPS: Record<string, Record<string, Partial<Setup>>> = {
  'arrow-escape': { 'large-board': { mode: 'levels', level: 150 } },
};

/** Every mode but the first is shown without being listed, unless it needs a board or a size. */
function setupsOf({ tag, definition }: TestedGame): Record<string, Partial<Setup>> {
  const modes = Object.entries(definition.modes).filter(
    ([, mode], at) => at > 0 && !mode.takesPuzzle && !mode.sizes,
  );
  return { ...Object.fromEntries(modes.map(([mode]) => [`mode-${mode}`, { mode }])), ...SETUPS[tag] };
}

/** An expansion has these too, as `<mode>-<screen>`. */
const EXPANSION_SCREENS = ['late', 'menu', 'help', 'map', 'result', 'ending'];

const expansionsOf = ({ tag }: TestedGame): string[] =>
  ALL_EXPANSIONS.filter((each) => each.tag === tag).map(({ mode }) => mode!);

export const gameScreens = (game: TestedGame): string[] => [
  ...COMMON_SCREENS,
  ...Object.keys(setupsOf(game)),
  ...expansionsOf(game).flatMap((mode) => EXPANSION_SCREENS.map((screen) => `${mode}-${screen}`)),
];

type State = Record<string, unknown> & { player?: object; charges?: Record<string, number> };

/** Bots play to win, so these turn a run in play into a lost one. */
const LOSSES: Record<string, (state: State) => unknown> = {
  'arrow-escape': (state) => (state.mistakes = state.hearts),
  'bounce-ball': (state) => (state.phase = 'lost'),
  'pixel-bazooka': (state) => Object.assign(state, { over: true, player: { ...state.player, hearts: 0 } }),
};

/** The menu's buttons, and the dialog that each opens. */
const DIALOGS = [
  ['help', 'How to play', '.help'],
  ['settings', 'Settings', '.panel'],
  ['levels', 'Levels', '.levels'],
  ['levels', 'Campaign', '.levels'],
  ['packs', 'Packs', '.packs'],
  ['free-play', 'Free play', '.free'],
  ['paste-box', 'Your own board', '.own'],
];

const samples = new Map<string, { half: string; ended: Run }>();

/** Bots take a while, so each plays once for all visits. */
const samplesOf = (tag: string, mode?: string) =>
  getOrCreate(samples, `${tag} ${mode}`, () => ({
    half: JSON.stringify(snapshotOf(halfPlayedRun(tag, mode))),
    ended: sampleRun(tag, mode),
  }));

const dailies = new Map<string, string>();

/** A finished daily of a day long past, as a snapshot. */
const dailyOf = (tag: string): string =>
  getOrCreate(dailies, tag, () => JSON.stringify(snapshotOf(finish(beginDaily(tag, '2024-09-25')))));

function edited(snapshot: string, edit: (state: State) => unknown): string {
  const copy = JSON.parse(snapshot);
  edit(copy.state);
  return JSON.stringify(copy);
}

const call = (game: Locator, method: string): Promise<unknown> =>
  game.evaluate((element, name) => Reflect.get(element, name).call(element), method);

const restore = (game: Locator, snapshot: string): Promise<void> =>
  game.evaluate((element: Game, text) => element.restore(JSON.parse(text)), snapshot);

/** A real toast is gone in three seconds, which a busy machine may miss. This is the markup of toasts.ts. */
async function showToast({ page, show }: Visit, name: string): Promise<void> {
  const markup = `<div class="game-toast" popover="manual"><svg viewBox="0 0 24 24"><path d="${mdiStar}"/></svg>
    <p><b>+12 coins, +3 stars</b> <small>1,240 to spend</small></p></div>`;
  await page.locator('hub-play').evaluate((hub, html) => {
    hub.insertAdjacentHTML('beforeend', html);
    (hub.lastElementChild as HTMLElement).showPopover();
  }, markup);
  await show(name);
  await page.locator('hub-play').evaluate((hub) => hub.querySelector(':scope > .game-toast')!.remove());
}

async function showDialogs(visit: Visit, game: Locator): Promise<void> {
  const menu = game.locator('.scrim.menu');
  await call(game, 'pause');
  await menu.waitFor();
  // A mode's badge comes from storage.
  await menu.locator('.featured:not(:has(b))').waitFor({ state: 'detached' });
  await visit.show('menu');
  for (const [name, label, selector] of DIALOGS) {
    const opener = buttonIn(menu, label);
    if (!visit.wants(name) || (await opener.count()) === 0) continue;
    await press(opener);
    const dialog = game.locator(`.scrim${selector}`);
    await dialog.waitFor();
    await visit.show(name);
    if (name === 'paste-box') {
      await dialog.locator('textarea').fill('?');
      await press(dialog.locator('.primary'));
      await dialog.locator('[aria-invalid=true]').waitFor();
      await visit.show('paste-box-refused');
    }
    await press(dialog.locator('.close'));
    await menu.waitFor();
  }
}

async function showQuestions(visit: Visit, game: Locator, half: string): Promise<void> {
  const question = game.locator('.scrim.question');
  async function ask(name: string, opener: Locator): Promise<void> {
    await press(opener);
    await question.waitFor();
    await visit.show(name);
    await press(question.locator('.row button').first());
  }
  await restore(
    game,
    edited(half, ({ charges = {} }) => Object.keys(charges).map((key) => (charges[key] = 0))),
  );
  await call(game, 'start');
  const emptyTool = game.locator('.tool:has(b)', { hasText: '+' }).first();
  if (await emptyTool.count()) await ask('extra-question', emptyTool);
  await call(game, 'pause');
  await ask('restart-question', game.locator('.menu .secondary').first());
}

async function showSetup(
  { page, show }: Visit,
  game: Locator,
  name: string,
  setup: Partial<Setup>,
): Promise<void> {
  const blank = { seed: undefined, level: undefined, size: undefined, puzzle: undefined };
  await game.evaluate((element: Game, it) => Object.assign(element, it).ready, { ...blank, ...setup });
  await call(game, 'start');
  await showFrames(page, 0.5, 6);
  await show(name);
}

async function showExpansion(
  visit: Visit,
  game: Locator,
  { tag, manifest }: TestedGame,
  mode: string,
): Promise<void> {
  const wants = (...screens: string[]): boolean => screens.some((screen) => visit.wants(`${mode}-${screen}`));
  const show = async (screen: string, selector: string): Promise<void> => {
    await game.locator(`.scrim${selector}`).waitFor();
    await visit.show(`${mode}-${screen}`);
  };
  const { lastLevel, endingLevel = lastLevel! } = manifest.modes[mode];

  if (wants('late', 'menu', 'help', 'map')) {
    await showSetup(visit, game, `${mode}-late`, { mode, level: endingLevel - 1 });
    await call(game, 'pause');
    await show('menu', '.menu');
    for (const [screen, opener] of [
      ['help', buttonIn(game, 'How to play')],
      ['map', game.locator('.featured')],
    ] as const) {
      if (!wants(screen)) continue;
      await press(opener);
      await show(screen, `.${screen}`);
      await press(game.locator('.scrim .close'));
    }
  }
  if (!wants('result', 'ending')) return;
  const won = JSON.parse(JSON.stringify(snapshotOf(samplesOf(tag, mode).ended)));
  await restore(game, JSON.stringify(won));
  await show('result', '.result');
  // Winning the last level itself would take a bot too long.
  won.origin.setup.level = endingLevel;
  await restore(game, JSON.stringify({ ...won, id: 'last' }));
  await press(buttonIn(game, 'The ending'));
  await show('ending', '.finale');
  await press(game.locator('.scrim .close'));
}

/** The page shows the game, in the hub or as an embed. */
export async function tourGame(visit: Visit, tested: TestedGame): Promise<void> {
  const { tag, hint } = tested;
  const { page, show, wants } = visit;
  const game = page.locator(tag);
  const inHub = (await page.locator('hub-play').count()) > 0;
  const { half, ended } = samplesOf(tag);

  if (!inHub) await show('idle');
  await call(game, 'start');
  await showFrames(page, 0.5, 6);
  // This tool lights up when its code arrives.
  await game.locator('.tool:disabled', { hasText: 'More' }).waitFor({ state: 'detached' });
  await show('playing');
  if (inHub && wants('toast')) await showToast(visit, 'toast');
  if (hint && wants('hint')) {
    await call(game, 'hint');
    await game.locator('.tool[aria-pressed=true]').waitFor();
    await show('hint');
  }
  if (wants('notice')) {
    await game.evaluate((element: Game) => element.watch('{').catch(() => {}));
    await game.locator('[part=notice]').waitFor();
    await show('notice');
    await press(game.locator('[part=notice] button'));
  }
  await showDialogs(visit, game);
  if (wants('restart-question') || wants('extra-question')) await showQuestions(visit, game, half);

  const endings = { [ended.outcome!]: JSON.stringify(snapshotOf(ended)) };
  if (LOSSES[tag]) endings.lost = edited(half, LOSSES[tag]);
  for (const [outcome, snapshot] of Object.entries(endings)) {
    await restore(game, snapshot);
    await game.locator('.scrim.result, .scrim.ending').waitFor();
    await show(outcome);
    if (inHub && outcome === ended.outcome && wants('result-toast')) await showToast(visit, 'result-toast');
  }

  if (wants('daily')) {
    await restore(game, dailyOf(tag));
    await game.locator('.daily-buttons').waitFor();
    // The streak comes from storage, and moves the rest as it arrives.
    await game.locator('.standing .week').waitFor({ state: 'attached' });
    await show('daily');
  }

  for (const [name, setup] of Object.entries(setupsOf(tested)).filter(([it]) => wants(it)))
    await showSetup(visit, game, name, setup);
  for (const mode of expansionsOf(tested)) await showExpansion(visit, game, tested, mode);

  if (inHub && wants('idle')) {
    await game.evaluate((element: Game) => Object.assign(element, { autoplay: false, seed: 'idle' }).ready);
    await game.locator('.veil').waitFor();
    await show('idle');
  }
  if (!wants('watching')) return;
  const replay = formatReplay(ended);
  if (inHub) {
    await call(game, 'start');
    await goTo(page, `${tag}?run=${await packReplay(replay)}`);
    await press(buttonIn(page, wordsIn(visit.language, 'Watch', 'start')));
  } else await game.evaluate((element: Game, text) => element.watch(text), replay);
  await page.waitForFunction((name) => document.querySelector<Game>(name)?.status === 'watching', tag, {
    polling: 20,
  });
  await whenReady(game);
  await showFrames(page, 0.5, 6);
  await show('watching');
}
