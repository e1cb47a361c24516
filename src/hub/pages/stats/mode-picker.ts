import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { common } from '../../../core/messages/common.ts';
import { isExpansion } from '../../../core/setup.ts';
import type { GameManifest } from '../../../progress/game-manifest.ts';
import { labelOfMode } from '../../../progress/stats/statistics.ts';
import { t } from '../../language.ts';
import { statsMessages as m } from '../../messages/stats.ts';
import { radioOption } from './parts.ts';

/** Chooses among the modes that have been played. A pack is one choice, and its own modes then get a second row. */
export function modePicker(
  host: ReactiveControllerHost,
  manifest: GameManifest,
  played: string[],
  chosen: string,
): TemplateResult {
  const groupOf = (mode: string): string => manifest.modes[mode]?.pack ?? mode;
  const firsts = played.filter(
    (mode, index) => played.findIndex((other) => groupOf(other) === groupOf(mode)) === index,
  );
  const groups = firsts.map((mode) =>
    radioOption(
      host,
      'mode',
      mode,
      groupOf(mode) === groupOf(chosen),
      t(labelOfMode(manifest, groupOf(mode))),
    ),
  );
  const pack = isExpansion(manifest, chosen) ? undefined : manifest.modes[chosen]?.pack;
  const inPack = played
    .filter((mode) => groupOf(mode) === pack)
    .map((mode) => {
      const { difficulty } = manifest.modes[mode];
      const label = difficulty ? manifest.modes[difficulty].label : common.levels;
      return radioOption(host, 'mode', mode, mode === chosen, t(label), 'mode-in-pack');
    });
  return html`<div class="row mode-picker" role="radiogroup" aria-label=${t(m.mode)}>${groups}</div>
    ${pack ? html`<div class="row mode-picker in-pack" role="radiogroup" aria-label=${t(manifest.modes[pack].label)}>${inPack}</div>` : nothing}`;
}
