// One file, so that the games load once. A new game joins by being in the catalogue.
import { GAMES } from '../../src/server/games.ts';
import { TAGS } from '../../scripts/project.ts';
import { fuzzAttributes } from './attributes.ts';
import { fuzzBoards } from './boards.ts';
import { fuzzRecordings } from './recordings.ts';
import './hub.ts';

for (const tag of TAGS) {
  const game = GAMES[tag].definition;
  fuzzAttributes(game);
  fuzzRecordings(game);
  if (Object.values(game.modes).some(({ takesPuzzle }) => takesPuzzle)) fuzzBoards(game);
}
