// Every page and dialog of the hub, for a new player and then for one with a history.
import { formatReplay } from '../../src/core/formats.ts';
import { manifest as zigZag } from '../../src/games/zig-zag/manifest.ts';
import { gameHash } from '../../src/hub/route.ts';
import { packReplay } from '../../src/hub/sharing/replay-link.ts';
import { dailySetup } from '../../src/progress/days.ts';
import { ADVICE, startLeaderboardServer } from '../hub/leaderboard-server.ts';
import { historyBackup, TODAY, UNPLAYED } from '../hub/player-history.ts';
import { beginDaily, solve } from '../server/runs.ts';
import { wordsIn } from './language.ts';
import { buttonIn, goTo, press, type Visit } from './tour.ts';

/** A screen, the steps that lead to it from the one before, and words that only it shows, once it is ready. */
type Stop = [name: string, steps: (string | Step)[], words: string];
/** A string is the label of a button to press, or an address if it starts with `#/`. */
type Step = (visit: Visit) => Promise<unknown>;

const escape: Step = ({ page }) => page.keyboard.press('Escape');
const type =
  (selector: string, text: string): Step =>
  ({ page }) =>
    page.locator(selector).fill(text);
const addHistory: Step = async ({ page }) =>
  page.locator('input[type=file]').setInputFiles({
    name: 'backup.json',
    mimeType: 'application/json',
    buffer: Buffer.from(await historyBackup()),
  });
const sharedRun = `#/zig-zag?run=${await packReplay(formatReplay(solve(beginDaily('zig-zag', TODAY))))}`;

const STOPS: Stop[] = [
  ['new-home', ['#/'], 'Finish one to start a streak'],
  ['install', ['Install'], 'Add to Home Screen'],
  ['new-dailies', [escape, '#/dailies'], 'Start a streak'],
  ['backup', ['#/backup', addHistory], 'Added '],
  ['erase-question', ['Erase progress'], 'Keep my progress'],
  ['home', ['Keep my progress', '#/'], 'Best '],
  ['themes', ['Theme'], 'Wooden'],
  ['dailies', [escape, '#/dailies'], 'Today is done.'],
  ['achievements', ['#/achievements'], 'Earned'],
  ['swap-question', ['Swap the mission'], 'Swapping is free'],
  ['shop', ['Keep it', '#/shop?game=zig-zag'], 'Observatory'],
  ['look', ['Candy'], 'Buy for 100 coins'],
  ['stats', ['Close', '#/stats'], 'Personal bests'],
  ['stats-unplayed', ['#/more', `#/stats?game=${UNPLAYED}`], 'First place is free'],
  ['more', ['#/more'], 'Share this device'],
  ['embed', ['#/embed'], 'Copy snippet'],
  ['replay', ['#/replay'], 'Choose a file'],
  ['no-such-game', ['#/chess'], 'No such game'],
  ['cut-link', [sharedRun.slice(0, -9)], 'cut short'],
  ['shared-run', [sharedRun], 'Can you beat it?'],
  ['challenge', ['Play against it'], 'Score to beat'],
  ['boards-offer', ['#/stats?game=zig-zag&scope=world'], 'Show the boards'],
  ['boards', ['Show the boards'], 'Grace'],
  [
    'mode-boards',
    ['#/more', '#/stats?game=asteroid-dodger&scope=world&mode=voyage', 'Show the boards'],
    'each level of Voyage',
  ],
  ['cloud-join', ['#/cloud?join=ABCD-EFGH'], 'Type this code in the installed app'],
  ['cloud', ['#/more', '#/cloud'], 'Play on every device'],
  ['recovery-code', [type('.lead input', 'Ada'), 'Turn on sync'], 'Keep your recovery code'],
  ['add-device', ['Add a device'], 'It works once'],
  ['coach', [gameHash('zig-zag', dailySetup(zigZag, TODAY)), 'Hint', 'Explain more'], ADVICE.slice(0, 20)],
  ['hint-offer', ['Close the coach', 'Play it', 'Hint'], 'The next free one comes in'],
  ['player-editor', ['Not now', '#/players', 'Add a player'], 'Name'],
  ['players', [type('[name=name]', 'Wilhelmina'), 'Add$'], 'Wilhelmina'],
  ['remove-question', ['Edit Wilhelmina', 'Remove player'], 'Keep player'],
  ['home-players', ['Keep player', escape, '#/'], 'Best '],
];

export const HUB_SCREENS = STOPS.map(([name]) => name);

async function take(step: string | Step, visit: Visit): Promise<unknown> {
  if (typeof step !== 'string') return step(visit);
  if (step.startsWith('#/')) return goTo(visit.page, step.slice(2));
  return press(
    buttonIn(visit.page, wordsIn(visit.language, step, 'start'))
      .and(visit.page.locator(':enabled'))
      .first(),
  );
}

export async function tourHub(visit: Visit, theme?: string): Promise<void> {
  const { page, language, show, wants } = visit;
  const server = await startLeaderboardServer(TODAY);
  try {
    await page.goto(`${server.url}?lang=${language}`);
    for (const [name, steps, words] of STOPS.slice(0, STOPS.findLastIndex(([it]) => wants(it)) + 1)) {
      for (const step of steps) await take(step, visit);
      await page
        .getByText(new RegExp(wordsIn(language, words, 'anywhere')))
        .filter({ visible: true })
        .first()
        .waitFor();
      if (theme) await page.locator('html').evaluate((root, it) => (root.dataset.theme = it), theme);
      await show(name);
    }
  } finally {
    await server.stop();
  }
}
