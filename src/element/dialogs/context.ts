import type { TemplateResult } from 'lit';
import type { GameEvent } from '../../core/game.ts';
import type { ChromeParts } from '../chrome.ts';
import type { DeferredParts } from '../presentation.ts';
import type { Session } from '../session.ts';

export type Page = 'menu' | 'help' | 'settings' | 'levels' | 'free' | 'own' | 'editor';

/** A dialog that remembers things for as long as it is open. Calling it renders it. */
export type Sheet = () => TemplateResult;

/** What a dialog may read and do. */
export interface DialogContext<State, Input, Event extends GameEvent> extends ChromeParts<
  State,
  Input,
  Event
> {
  session: Session<State, Input, Event>;
  extras: DeferredParts<State, Event>;
  open: (page: Page, mode?: string) => void;
  close: () => void;
  /** Asks first if that loses anything. */
  restart: (newBoard?: boolean) => void;
}
