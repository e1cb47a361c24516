import { mdiClose, mdiSchool } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { TIME_TRIAL } from '../../../board/rules/trial.ts';
import type { Message } from '../../../core/catalogue.ts';
import { common } from '../../../core/messages/common.ts';
import { icon } from '../../../element/icon.ts';
import type { CoachReply, CoachRequest } from '../../../progress/board-protocol.ts';
import type { Health } from '../../../progress/protocol.ts';
import { call, request } from '../../cloud/api.ts';
import { connection } from '../../cloud/connection.ts';
import { CloudError } from '../../cloud/error.ts';
import { iconOnlyButton } from '../../components/buttons.ts';
import { HubElement } from '../../components/hub-element.ts';
import { t } from '../../language.ts';
import { playMessages as m } from '../../messages/play.ts';
import type { AnyGameElement } from '../game/game-screen.ts';
import './coach.css';

/** For a server whose health does not say. */
const USUAL_SECONDS = 10;
/** Added to the server's own wait, for its reply to arrive. */
const SECONDS_TO_TRAVEL = 5;

interface Explanation {
  text: Message;
  /** Who wrote it. */
  note?: Message;
}

/**
 * About the hint that the run keeps. Undefined for a board of the player's own, which the server cannot deal, and in
 * a run of several boards.
 */
function questionOn(game: AnyGameElement): CoachRequest | undefined {
  const { origin, state } = game.snapshot();
  const { puzzle, ...setup } = origin.setup;
  const { hint } = state as { hint?: Pick<CoachRequest, 'marks'> };
  return hint && puzzle === undefined && setup.mode !== TIME_TRIAL
    ? { setup, seed: origin.seed, marks: hint.marks, language: t.language }
    : undefined;
}

async function explain(tag: string, body: CoachRequest, { coachSeconds }: Health): Promise<Explanation> {
  const seconds = Math.ceil(coachSeconds > 0 ? coachSeconds : USUAL_SECONDS) + SECONDS_TO_TRAVEL;
  let cause = m.coachHasNoMore;
  try {
    const line = `POST /api/coach/${tag}`;
    const { text, source } = await request<CoachReply>(line, { body, seconds });
    if (source === 'model') return { text: common.verbatim({ text: String(text) }), note: m.coachIsModel };
  } catch (error) {
    cause = (error as CloudError).reason;
  }
  return { text: m.coachFailed({ cause }) };
}

/** Offers to explain the current hint in a logic game. Its styles take its room from the field, so it covers no cell. */
export class HubCoach extends HubElement {
  declare game: AnyGameElement;
  /** Undefined until the server has said whether it has a coach. */
  #health?: Health;
  /** Set while a hint is shown. */
  #question?: CoachRequest;
  #explanation?: Explanation;
  /** The run that those two are about. */
  #run?: string;

  protected override firstUpdated(): void {
    const { game } = this;
    // This slot is always visible, in full screen too.
    this.slot = 'home';
    game.addEventListener('game-hint', ({ detail }) => this.#offer(detail.run));
    game.addEventListener('game-status', ({ detail }) => {
      if (detail.run !== this.#run) this.#question = this.#explanation = undefined;
      // A resumed run may have kept a hint.
      if (detail.status === 'playing') [this.#run, this.#question] = [detail.run, questionOn(game)];
      this.#dropIfStale();
    });
    // No event tells of a move, so this checks after whatever could have made one.
    for (const type of ['pointerup', 'click', 'keydown'])
      game.addEventListener(type, () => this.#question && setTimeout(() => this.#dropIfStale()));
    // The game may have opened first.
    game.ready.then(
      () => this.#offer(game.snapshot().id),
      () => {},
    );
  }

  protected override render(): TemplateResult {
    const playing = this.game.status === 'playing';
    const offered =
      playing && this.#health?.coach && connection.session && this.#question && !this.#explanation;
    const explanation = playing ? this.#explanation : undefined;
    return html`
      ${offered ? html`<button class="button explain" @click=${this.#explain}>${icon(mdiSchool)} ${t(m.explain)}</button>` : nothing}
      <div class=${explanation ? 'explanation' : ''}>
        <div
          aria-live="polite"
          role=${ifDefined(explanation && 'group')}
          aria-label=${explanation ? t(m.coach) : nothing}
          tabindex=${ifDefined(explanation && 0)}
          @keydown=${this.#keepScrollKeys}
        >
          ${
            explanation &&
            html`<p dir="auto">${t(explanation.text)}</p>
              <small>${explanation.note && t(explanation.note)}</small>`
          }
        </div>
        ${explanation && iconOnlyButton(m.closeCoach, mdiClose, this.#close, 'round')}
      </div>
    `;
  }

  async #checkServer(): Promise<void> {
    if (connection.session) this.#health ??= await call('GET /api/health').catch(() => undefined);
    this.toggleAttribute('available', this.#health?.coach === true);
    this.requestUpdate();
  }

  #offer(run: string | undefined): void {
    this.#run = run;
    this.#question = questionOn(this.game);
    this.#show(undefined);
    void this.#checkServer();
  }

  /** An explanation outlasts its hint, so that the board does not move under the player's next tap. */
  #dropIfStale(): void {
    const { game } = this;
    const underWay = game.status === 'playing' || game.status === 'paused';
    const holds =
      underWay && this.#question && JSON.stringify(questionOn(game)) === JSON.stringify(this.#question);
    if (!holds) this.#question = undefined;
    this.#show(underWay ? this.#explanation : undefined);
  }

  #show(explanation: Explanation | undefined): void {
    this.#explanation = explanation;
    this.requestUpdate();
  }

  /** A game ignores `focus()` while something in its slots has it. */
  #focusBoard(): void {
    this.querySelector<HTMLElement>(':focus')?.blur();
    this.game.focus();
  }

  readonly #explain = async (): Promise<void> => {
    const waiting = { text: m.coachThinking };
    this.#focusBoard();
    this.#show(waiting);
    const explanation = await explain(this.game.localName, this.#question!, this.#health!);
    if (this.#explanation === waiting) this.#show(explanation);
  };

  readonly #close = (): void => {
    this.#focusBoard();
    this.#show(undefined);
  };

  /** The game would take these for moves. */
  readonly #keepScrollKeys = (event: KeyboardEvent): void => {
    if (/^(Arrow| $)/.test(event.key)) event.stopPropagation();
  };
}
