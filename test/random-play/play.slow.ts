import { after, describe, test } from 'node:test';
import { TAGS } from '../../scripts/project.ts';
import { launchBlind } from '../support/browser.ts';
import { serve } from '../support/server.ts';
import { withGamePage } from './page.ts';
import { RandomPlayer } from './play.ts';

const ACTION_COUNT = 40;

const [browser, site] = await Promise.all([launchBlind(), serve()]);
after(() => Promise.all([browser.close(), site.stop()]));

describe('random play gives no error and no stuck state', { concurrency: 2 }, () => {
  for (const tag of TAGS) {
    test(tag, () =>
      withGamePage(browser, { url: site.url, tag, seed: 'short' }, async (gamePage) => {
        const player = new RandomPlayer(gamePage);
        while (player.history.length < ACTION_COUNT)
          await player.playRound({ mayReload: player.reloads === 0 });
      }),
    );
  }
});
