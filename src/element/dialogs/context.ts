import type { GameEvent } from '../../core/game.ts';
import type { ChromeParts } from '../chrome.ts';
import type { Extras } from '../presentation.ts';
import type { Session } from '../session.ts';
import type { Question } from './question.ts';

export type Page = 'menu' | 'help' | 'settings';

/** What a dialog may read and do. */
export interface DialogContext<State, Input, Event extends GameEvent> extends ChromeParts<
  State,
  Input,
  Event
> {
  session: Session<State, Input, Event>;
  extras: Extras<State, Event>;
  open: (page: Page) => void;
  close: () => void;
  ask: (wording: Omit<Question, 'answer'>) => Promise<boolean>;
}
