import { mdiFlag, mdiKeyboardOutline, mdiLightbulb, mdiMagnifyPlus, mdiTimerOutline } from '@mdi/js';
import type { Message } from '../core/catalogue.ts';
import { formatTime } from '../core/format.ts';
import type { DeferredParts, HelpStep } from '../element/presentation.ts';
import type { Grid } from '../logic/grid.ts';
import { soundtrack } from './audio/sounds.ts';
import type { BoardController } from './board-controller.ts';
import { aidMessages } from './messages/aids.ts';
import { helpMessages as m } from './messages/help.ts';
import { infoMessages } from './messages/info.ts';
import { earningsOf } from './rules/game.ts';
import type { BoardEvent, BoardState, PuzzleRules } from './rules/state.ts';
import { SECONDS_A_HINT, timeLimits, TRIAL_BOARDS } from './rules/trial.ts';
import type { StudioGame } from './studio/types.ts';
import type { GameAids, ZoomGuard } from './types.ts';
import type { PuzzleWorkerClient } from './worker/client.ts';

export { BoardAids } from './aids/aids.ts';
export { DirtyRectTracker } from '../render/dirty-rect.ts';

export interface BoardHelp<Puzzle extends Grid> {
  help: HelpStep[];
  previews: DeferredParts['previews'];
  resultMessages: { mistakes: Message; starRule: (limits: { three: number; two: number }) => Message };
  zoomGuard?: (board: BoardController<Puzzle>) => ZoomGuard;
  aids?: (board: BoardController<Puzzle>) => GameAids;
  loadStudio: () => Promise<{ studio: unknown }>;
}

const COMMON_HELP: HelpStep[] = [
  { icon: mdiLightbulb, title: m.hintsTitle, text: m.hints },
  { icon: mdiMagnifyPlus, title: m.zoomTitle, text: m.zoomByTouch, only: 'touch' },
  { icon: mdiMagnifyPlus, title: m.zoomTitle, text: m.zoomByMouse, only: 'keys' },
  { icon: mdiKeyboardOutline, title: m.keysTitle, text: m.keys, only: 'keys' },
];

const AIDS_HELP: HelpStep = { icon: mdiFlag, title: aidMessages.helpTitle, text: aidMessages.help };

const TRIAL_HELP: HelpStep = {
  icon: mdiTimerOutline,
  title: m.trialTitle,
  text: m.trial({ boards: TRIAL_BOARDS, seconds: SECONDS_A_HINT }),
};

function trialStarRule({ puzzle, trial }: BoardState): Message | undefined {
  if (!trial) return undefined;
  const [three, two] = timeLimits(puzzle, trial).map(formatTime);
  return m.trialStarRule({ three, two, seconds: SECONDS_A_HINT });
}

const TITLE_BY_STARS = [m.outOfHearts, m.solved, m.wellDone, m.brilliant];

export function deferredParts<Puzzle extends Grid>(
  { help, previews, resultMessages, loadStudio }: BoardHelp<Puzzle>,
  rules: PuzzleRules<Puzzle>,
  worker: PuzzleWorkerClient,
  board: BoardController<Puzzle>,
  tag: string,
): DeferredParts<BoardState<Puzzle>, BoardEvent> {
  // If this fails, the hint that needs it says so.
  worker.call('preload').catch(() => {});
  return {
    soundtrack,
    previews,
    padActions: board.ui.input.erase ? ['move', 'draw', 'erase', 'zoom'] : ['move', 'pick', 'zoom'],
    get help() {
      return [
        ...(board.state.trial ? [TRIAL_HELP] : []),
        ...(board.look?.help ?? []),
        ...help,
        ...(rules.canGoWrong(board.state.puzzle) ? [AIDS_HELP] : []),
        ...COMMON_HELP,
      ];
    },
    boards: {
      format: ({ puzzle }) => worker.call('format', puzzle),
      check: (text) => worker.call('check', text),
      split: (text) => worker.call('split', text),
      hasSeveral: async (text) => (await import('./studio/pasted.ts')).hasSeveral(worker, text),
      keep: async (t, saves, text) => (await import('./studio/pasted.ts')).keep(t, saves, tag, text),
    },
    async loadEditor() {
      const [{ openStudio }, { studio }] = await Promise.all([import('./studio/open.ts'), loadStudio()]);
      return { openEditor: (host) => openStudio(host, studio as StudioGame, worker) };
    },
    describeResult(state) {
      const [three, two] = rules.mistakeLimits(state.puzzle);
      return {
        title: TITLE_BY_STARS[earningsOf(rules, state).stars],
        starRule: trialStarRule(state) ?? resultMessages.starRule({ three, two }),
        figures: [
          [infoMessages.hints, state.hints],
          [resultMessages.mistakes, state.mistakes],
        ],
      };
    },
  };
}
