import { html } from 'lit';
import { icon } from '../../icon.ts';
import { menuMessages as m } from '../../messages/dialogs.ts';
import { card } from '../card/card.ts';
import type { RenderDialog } from '../context.ts';

export const help: RenderDialog = ({ t, runs, appearance, padHelp, deferred, close }) => {
  const device = appearance.touchOnly ? 'touch' : 'keys';
  const steps = deferred.help
    .filter(({ only = device }) => only === device)
    .map(
      (step) =>
        html`<li>
          ${icon(step.icon)}
          <h3>${t(step.title)}</h3>
          <p>${t(step.text)}</p>
        </li>`,
    );
  const body = html`<ol aria-label=${t(runs.game.title)}>
      ${padHelp(deferred)} ${steps}
    </ol>
    <slot name="help"></slot>
    <button class="secondary" @click=${close}>${t(m.gotIt)}</button>`;
  return card(t, { kind: 'help', title: m.howToPlay, close, body });
};
