import { html, nothing, type TemplateResult } from 'lit';
import type { Message } from '../../../core/catalogue.ts';
import type { Run } from '../../../core/run.ts';
import { defaultsOf } from '../../../core/settings.ts';
import { panelMessages as m } from '../../messages/dialogs.ts';
import { hudMessages } from '../../messages/element.ts';
import { card } from '../card/card.ts';
import type { RenderDialog } from '../context.ts';
import { control } from './controls.ts';

/** What a change to the rules would do to this run, or has done. */
function ruleNote(run: Run): Message {
  const hasMoved = run.report().moves > 0;
  if (run.ranked) return hasMoved ? m.changeUnranksInPlay : m.changeUnranks;
  return run.unrankedBy === 'settings' && !hasMoved ? m.resetToRank : m.nextIsRanked;
}

/** Built from the game's schema, in its order. Each change shows and is saved at once. */
export const settingsPanel: RenderDialog = ({ t, runs, appearance, current, close }) => {
  const { values, scope } = runs.preferences;
  const inExpansion = runs.game.expansionOf?.(current.run.setup);
  const all = Object.entries(runs.game.settings).filter(
    ([key, { classicOnly }]) => !(classicOnly && inExpansion) && !(key === 'theme' && appearance.plain),
  );
  const hasFixedRules = scope === 'standard' && all.some(([, { affectsRules }]) => affectsRules);
  const shown = all.filter(
    ([key, { affectsRules }]) =>
      (key !== 'haptics' || 'vibrate' in navigator) && !(hasFixedRules && affectsRules),
  );
  const note = (message: Message): TemplateResult => html`<p class="rule-note">${t(message)}</p>`;
  const section = (heading: Message): TemplateResult => {
    const settings = shown.filter(([, setting]) => setting.section === heading);
    const reset = (): void => runs.changeSettings(defaultsOf(Object.fromEntries(settings)));
    const controls = settings.map(([key, setting]) => [
      control(t, key, setting, values[key], (value) => runs.changeSettings({ [key]: value })),
      setting.note ? html`<p class="setting-note">${t(setting.note)}</p>` : nothing,
    ]);
    return html`<div role="group" aria-label=${t(heading)}>
      <div class="heading">
        <h3>${t(heading)}</h3>
        <button @click=${reset}>${t(m.reset)}</button>
      </div>
      ${settings.some(([, { affectsRules }]) => affectsRules) ? note(ruleNote(current.run)) : nothing}
      ${controls}
    </div>`;
  };
  const headings = new Set(shown.flatMap(([, setting]) => setting.section ?? []));
  const body = html`${hasFixedRules ? note(m.fixedRules) : nothing} ${[...headings].map(section)}`;
  return card(t, { kind: 'panel', title: hudMessages.settings, close, body });
};
