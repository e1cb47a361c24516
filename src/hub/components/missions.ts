import { mdiStarFourPointsCircle, mdiStorefront, mdiSwapHorizontal } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import type { Message } from '../../core/catalogue.ts';
import { icon } from '../../element/icon.ts';
import { findManifest } from '../../games/index.ts';
import type { OpenMission } from '../../progress/missions/steps.ts';
import { storageCause } from '../../storage/faults.ts';
import { t } from '../language.ts';
import { appMessages } from '../messages/app.ts';
import { frameMessages } from '../messages/frame.ts';
import { missionMessages as m } from '../messages/missions.ts';
import { gameHash } from '../route.ts';
import { rewardStore } from '../state/progress.ts';
import { store } from '../state/store.ts';
import { iconOnlyButton } from './buttons.ts';
import { riskyButton, showModal } from './dialogs.ts';
import { HubElement } from './hub-element.ts';
import { cover } from './progress-parts.ts';
import './missions.css';

const taskOf = ({ task, goal }: OpenMission): Message => task.text({ goal });

/** The three open missions. Each leads to where it can be played, and can be swapped for the next. */
class Missions extends HubElement {
  /** The mission that the player is being asked about. */
  #swapping?: OpenMission;
  #fault?: Message;

  protected override render(): unknown {
    const missions = store.summary?.missions;
    if (!missions) return nothing;
    return html`<section class="missions panel">
      <header>
        <div>
          <h2>${t(m.title)}</h2>
          <p class="muted">${t(m.doneCount({ done: missions.done }))}</p>
        </div>
        <a class="button" href="#/shop">${icon(mdiStorefront)} ${t(frameMessages.shop)}</a>
      </header>
      <ul>
        ${missions.open.map((mission) => this.#row(mission))}
      </ul>
      ${this.#fault ? html`<p role="alert">${t(this.#fault)}</p>` : nothing}
      ${this.#swapping && this.#question(this.#swapping)}
    </section>`;
  }

  #row(mission: OpenMission): TemplateResult {
    const { game, task, goal, progress, coins, round } = mission;
    const link = html`<a href=${game ? gameHash(game, { mode: task.mode }) : '#/dailies'}>
      ${game ? cover(game) : html`<img class="cover" src="logo.svg" alt="" />`}
      <span class="mission-text">
        <small class="muted">${t(findManifest(game)?.title ?? m.anyGame)}</small>
        <b>${t(taskOf(mission))}</b>
        <span class="mission-meter">
          <progress max=${goal} value=${progress} aria-hidden="true"></progress>
          <small>${t(m.progress({ progress, goal }))}</small>
          <small class="coin-tag" role="img" aria-label=${t(m.pays({ coins }))}>
            ${icon(mdiStarFourPointsCircle)}${t.number(coins)}
          </small>
        </span>
      </span>
    </a>`;
    const swap = (): void => this.#ask(mission);
    return html`<li>
      ${keyed(round, link)}
      ${iconOnlyButton(m.swap({ task: taskOf(mission) }), mdiSwapHorizontal, swap, 'round')}
    </li>`;
  }

  #question(mission: OpenMission): TemplateResult {
    return html`<dialog
      class="sheet"
      aria-label=${t(m.swapTitle)}
      ${ref(showModal)}
      @close=${() => this.#ask(undefined)}
    >
      <h2>${t(m.swapTitle)}</h2>
      <p><b>${t(taskOf(mission))}</b></p>
      <p>${t(m.swapText)}</p>
      <form method="dialog">
        <button class="button filled">${t(m.keep)}</button>
        ${riskyButton(m.swapIt, () => void this.#swap(mission))}
      </form>
    </dialog>`;
  }

  #ask(mission: OpenMission | undefined): void {
    this.#swapping = mission;
    this.requestUpdate();
  }

  async #swap(mission: OpenMission): Promise<void> {
    this.#fault = await rewardStore.skipMission(mission).then(
      () => undefined,
      (error: unknown) => appMessages.unchanged({ cause: storageCause(error) }),
    );
    this.requestUpdate();
  }
}

customElements.define('hub-missions', Missions);
