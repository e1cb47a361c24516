import { mdiKeyboardOutline, mdiLightbulb } from '@mdi/js';
import type { DeferredParts, Figure, HelpStep } from '../element/presentation.ts';
import type { Grid } from '../logic/grid.ts';
import type { Lookout } from './contract.ts';
import type { PlayedBoard } from './played-board.ts';
import type { BoardEvent, BoardLaws, BoardState } from './rules/state.ts';
import { soundtrack } from './sounds.ts';
import type { Thinker } from './thinker.ts';

export { Damage } from '../render/damage.ts';

export interface BoardHelp<Puzzle extends Grid> {
  help: HelpStep[];
  /** What the star rule calls mistakes, as a regular plural. */
  mistakes: string;
  lookout?: (board: PlayedBoard<Puzzle>) => Lookout;
}

const COMMON_HELP: HelpStep[] = [
  {
    icon: mdiLightbulb,
    title: 'Hints',
    text: 'No level needs a guess. A hint shows the next step and says why; press again to play it. It caps the level at two stars.',
  },
  {
    icon: mdiKeyboardOutline,
    title: 'Zoom and keys',
    text: 'Pinch, scroll, or press + and − to zoom. Arrows move and Space picks. Z undoes, Y redoes, and H hints.',
  },
];

const PRAISE = ['Out of hearts', 'Solved', 'Well done', 'Brilliant'];

export function boardExtras<Puzzle extends Grid>(
  { help, mistakes }: BoardHelp<Puzzle>,
  laws: BoardLaws<Puzzle>,
  thinker: Thinker<Puzzle>,
  starsOf: (state: BoardState<Puzzle>) => number,
): DeferredParts<BoardState<Puzzle>, BoardEvent> {
  const atMost = (count: number): string =>
    count === 0 ? `no ${mistakes}` : `at most ${count} ${count === 1 ? mistakes.slice(0, -1) : mistakes}`;
  // If this fails, the hint that needs it says so.
  thinker.ask('prepare').catch(() => {});
  return {
    soundtrack,
    help: [...help, ...COMMON_HELP],
    boards: {
      format: ({ puzzle }) => thinker.ask('format', puzzle),
      check: (text) => thinker.ask('check', text),
    },
    describeResult(state) {
      const [three, two] = laws.allowance(state.puzzle);
      const starRule = `Three stars: no hints and ${atMost(three)}.\nTwo stars: ${atMost(two)}.`;
      const figures: Figure[] = [
        ['Hints', state.hints],
        [mistakes[0].toUpperCase() + mistakes.slice(1), state.mistakes],
      ];
      return { title: PRAISE[starsOf(state)], starRule, figures };
    },
  };
}
