import { mdiStar } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { lastLevelOf } from '../../../core/setup.ts';
import type { Translate } from '../../../core/translate.ts';
import { icon } from '../../icon.ts';
import { levelMessages as m, menuMessages } from '../../messages/dialogs.ts';
import { card } from '../card/card.ts';
import type { DialogContext, RenderDialog } from '../context.ts';

/** The packs, each with its picture and the player's progress. Choosing one shows its levels. */
export function openPacks({ host, runs, current, deferred, open, close }: DialogContext): RenderDialog {
  const { game } = runs;
  const previews = Object.entries(deferred.previews!);
  const { mode: currentMode, level: currentLevel } = current.run.setup;
  const starsIn = new Map<string, number[]>();

  const read = async (name: string): Promise<void> => {
    const mode = game.modes[name];
    const stars = await current.saves.use((saves) =>
      saves.starsByLevel(game, 1, lastLevelOf(mode), mode.pack),
    );
    starsIn.set(name, [...(stars?.values() ?? [])]);
    host.requestUpdate();
  };
  for (const [name] of previews) void read(name);

  const tile = (t: Translate, name: string, preview: TemplateResult): TemplateResult => {
    const { label, summary, pack, lastLevel } = game.modes[name];
    const earned = starsIn.get(name) ?? [];
    const [won, stars] = [earned.length, earned.reduce((total, each) => total + each, 0)];
    return html`<button
      aria-label=${t(m.pack({ pack: label, won, stars }))}
      aria-description=${t(summary)}
      aria-current=${!!currentLevel && game.modes[currentMode].pack === pack}
      @click=${() => open('levels', name)}
    >
      ${preview}
      <span>
        ${t(label)}
        ${lastLevel ? html`<progress aria-hidden="true" max=${lastLevel} value=${won}></progress>` : html`<small>${t(summary)}</small>`}
        <small class="progress">
          ${t(lastLevel ? m.wonOf({ won, total: lastLevel }) : m.won({ won }))}
          ${stars > 0 ? html`<b>${icon(mdiStar)}${t.number(stars)}</b>` : nothing}
        </small>
      </span>
    </button>`;
  };

  return ({ t }) =>
    card(t, {
      kind: 'packs',
      title: menuMessages.packs,
      close,
      body: html`<div class="pack-list">${previews.map(([name, preview]) => tile(t, name, preview))}</div>`,
    });
}
