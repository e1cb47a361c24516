// One file, so that the games load once.
import { ALL_GAMES, GAMES_AND_EXPANSIONS } from '../support/all-games.ts';
import { fuzzAttributes } from './attributes.ts';
import { fuzzBoards } from './boards.ts';
import { fuzzRecordings } from './recordings.ts';
import './hub.ts';

for (const game of ALL_GAMES) {
  fuzzAttributes(game.definition);
  if (Object.values(game.definition.modes).some(({ takesPuzzle }) => takesPuzzle)) fuzzBoards(game);
}
for (const subject of GAMES_AND_EXPANSIONS) fuzzRecordings(subject);
