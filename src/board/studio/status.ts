import {
  mdiAlertCircle,
  mdiAutoFix,
  mdiCallSplit,
  mdiCheckCircle,
  mdiHelpCircle,
  mdiPencil,
  mdiTimerSand,
} from '@mdi/js';
import type { Message } from '../../core/catalogue.ts';
import { puzzleErrors } from '../../logic/messages/errors.ts';
import { nameCell } from '../../logic/messages/cells.ts';
import { infoMessages } from '../messages/info.ts';
import { studioMessages as m } from '../messages/studio.ts';
import type { Offer } from '../types.ts';
import type { Verdict } from './solving/methods.ts';
import { stepsOnlyIn } from './solving/steps.ts';
import type { Workspace } from './workspace.ts';

export interface Status {
  /** Also a CSS class. */
  kind: Verdict['kind'] | 'unfinished' | 'checking' | 'suggestion';
  title: Message;
  detail?: Message;
  offer?: Offer;
  dismiss?: () => void;
}

export const STATUS_ICONS: Record<Status['kind'], string> = {
  unfinished: mdiPencil,
  checking: mdiTimerSand,
  none: mdiAlertCircle,
  one: mdiCheckCircle,
  several: mdiCallSplit,
  undecided: mdiHelpCircle,
  suggestion: mdiAutoFix,
};

/** What to say of the board, and what to offer. */
export function statusOf(workspace: Workspace): Status {
  const { game, sketch, checker } = workspace;
  const { verdict, suggestion, failure } = checker;
  const unfinished = game.whyUnfinished(sketch);
  if (unfinished) return { kind: 'unfinished', title: unfinished };
  if (verdict?.kind === 'one') {
    const { difficulty } = verdict;
    return { kind: 'one', title: difficulty ? m.oneRated({ difficulty: infoMessages[difficulty] }) : m.one };
  }
  if (failure) return { kind: 'undecided', title: failure };
  if (!verdict || checker.isWorking) return { kind: 'checking', title: m.checking };
  if (typeof suggestion === 'object')
    return {
      kind: 'suggestion',
      title: m.suggestion({ count: suggestion.changes.length }),
      offer: { label: m.apply, use: () => workspace.change(game.sketchOf(suggestion.puzzle)) },
      dismiss: () => (checker.suggestion = undefined),
    };
  const { kind } = verdict;
  if (kind === 'undecided') {
    const offer = { label: m.lookLonger, use: () => void checker.lookLonger() };
    return { kind, title: m.undecided, offer: checker.hasLookedLonger ? undefined : offer };
  }
  if (suggestion === 'none') return { kind, title: m[kind], detail: m.noSuggestion };
  const offer = { label: kind === 'none' ? m.makeSolvable : m.makeUnique, use: () => void checker.suggest() };
  if (kind === 'none') {
    const addsCause = verdict.reason.code !== puzzleErrors.noSolution.code;
    return { kind, title: m.none, detail: addsCause ? verdict.reason : undefined, offer };
  }
  const [[first]] = stepsOnlyIn(verdict.other, verdict.solution);
  return { kind, title: m.several, detail: m.whereTheyDiffer({ cell: nameCell(sketch, first) }), offer };
}
