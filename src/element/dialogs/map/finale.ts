import { mdiMap, mdiPlay } from '@mdi/js';
import { html, nothing } from 'lit';
import { icon } from '../../icon.ts';
import { inlineStyle } from '../../inline-style.ts';
import { resultMessages } from '../../messages/dialogs.ts';
import { mapMessages as m } from '../../messages/map.ts';
import { addStyles } from '../../styles/adopt.ts';
import { card } from '../card/card.ts';
import { picture } from '../card/picture.ts';
import type { DialogContext, RenderDialog } from '../context.ts';
import type { LevelProgress } from '../levels/progress.ts';
import { finaleStyles } from './finale.styles.ts';
import { starCount } from './region.ts';
import { mapStyles } from './styles.ts';
import type { ModeMap } from './types.ts';

const SPARKS = 14;

/** The end of a mode's story, with the stars won on the way. `progress` has been read. */
export function openFinale(
  { host, current, open, close }: DialogContext,
  { ending, regions }: ModeMap,
  progress: LevelProgress,
): RenderDialog {
  addStyles(host.shadowRoot!, [mapStyles, finaleStyles]);
  const level = current.run.setup.level!;
  const { colours, scenery } = regions.find(({ lastLevel = level }) => lastLevel >= level)!;
  const [stars, most] = [progress.starsIn(1, level), 3 * level];
  const goesOn = level !== progress.info.lastLevel;
  const sparks = Array.from(
    { length: SPARKS },
    (_, index) =>
      html`<i
        .style=${inlineStyle(`--across: ${(index + 0.5) / SPARKS}; --turn: ${(index * 5) % SPARKS}`)}
      ></i>`,
  );
  return ({ t }) =>
    card(t, {
      kind: 'finale',
      title: ending.title,
      close,
      body: html`<div
          class="scene"
          .style=${inlineStyle(`--ground: ${colours.ground}; --glow: ${colours.accent}`)}
        >
          ${ending.art ? picture('', ending.art, '400 240') : picture('', scenery, '400 600')} ${sparks}
        </div>
        <div class="stack">
          <p class="story">${t(ending.text)}</p>
          ${
            stars > 0
              ? html`${starCount(t, stars, most)}
                  <p>${t(m.starsLeft({ stars: most - stars }))}</p>`
              : nothing
          }
          <div class="row">
            <button class=${goesOn ? 'secondary' : 'primary'} @click=${() => open('levels')}>
              ${icon(mdiMap)}${t(m.map)}
            </button>
            ${goesOn ? html`<button class="primary" @click=${() => host.start()}>${icon(mdiPlay)}${t(resultMessages.nextLevel)}</button>` : nothing}
          </div>
        </div>`,
    });
}
