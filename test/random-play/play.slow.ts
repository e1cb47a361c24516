import { after, describe, test } from 'node:test';
import { GAMES_AND_EXPANSIONS, nameOf } from '../support/all-games.ts';
import { launchBlind } from '../support/browser.ts';
import { serve } from '../support/server.ts';
import { withGamePage } from './page.ts';
import { RandomPlayer } from './play.ts';
import { SLIP_NAMES } from './slips.ts';

const [browser, site] = await Promise.all([launchBlind(), serve()]);
after(() => Promise.all([browser.close(), site.stop()]));

/** The slips after these happen in dialogs that every mode shares. */
const SLIPS_IN_A_MODE = SLIP_NAMES.indexOf('touch the HUD') + 1;

describe(
  'random play with a clumsy thumb gives no error, no stuck state and no unmeant spending',
  { concurrency: 3 },
  () => {
    for (const subject of GAMES_AND_EXPANSIONS) {
      const { tag, mode } = subject;
      test(nameOf(subject), () =>
        withGamePage(browser, { url: site.url, tag, mode, seed: 'short' }, async (gamePage) => {
          const player = new RandomPlayer(gamePage);
          while (player.moves < (mode ? SLIPS_IN_A_MODE : SLIP_NAMES.length))
            await player.playRound({ mayReload: player.reloads === 0 });
        }),
      );
    }
  },
);
