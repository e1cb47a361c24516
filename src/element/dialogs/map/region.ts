import { mdiLock, mdiStar } from '@mdi/js';
import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Message } from '../../../core/catalogue.ts';
import type { Point } from '../../../core/maths.ts';
import type { Translate } from '../../../core/translate.ts';
import { icon } from '../../icon.ts';
import { inlineStyle } from '../../inline-style.ts';
import { levelMessages } from '../../messages/dialogs.ts';
import { mapMessages as m } from '../../messages/map.ts';
import { picture } from '../card/picture.ts';
import type { LevelProgress } from '../levels/progress.ts';
import { type RegionLayout, type Stop, trailThrough } from './layout.ts';
import type { ModeMap } from './types.ts';

export interface MapView {
  t: Translate;
  map: ModeMap;
  progress: LevelProgress;
  /** The level where the player stands. */
  place: number;
  /** The one level that Tab stops at. The arrows go on from there. */
  focused: number;
}

const PIN = svg`<path d="M50 96C30 70 18 56 18 38a32 32 0 0 1 64 0c0 18-12 32-32 58Z" fill="#fff" />
  <circle cx="50" cy="38" r="14" fill="currentColor" />`;

const at = ({ x, y }: Point): CSSStyleDeclaration =>
  inlineStyle(`left: ${x}%; bottom: ${y}px; --wider-side: ${Math.max(x, 100 - x)}cqw`);

export const starCount = (t: Translate, stars: number, most?: number): TemplateResult =>
  html`<p class="star-count">
    ${icon(mdiStar)}<span aria-hidden="true">${most ? t(m.starsOf({ stars, most })) : t.number(stars)}</span>
    <span class="unseen">${t(most ? m.starsOfLabel({ stars, most }) : m.starsLabel({ stars }))}</span>
  </p>`;

function labelOf({ level, landmark }: Stop, locked: boolean, stars: number): Message {
  const plain = locked ? levelMessages.locked({ level }) : levelMessages.open({ level, stars });
  if (!landmark) return plain;
  return (landmark.boss ? m.boss : m.landmark)({ level: plain, name: landmark.name });
}

function stopButton({ t, map, progress, place, focused }: MapView, stop: Stop): TemplateResult {
  const { level, landmark } = stop;
  const stars = progress.stars.get(level) ?? 0;
  const locked = level > progress.reached;
  const kinds = [
    landmark && 'landmark',
    landmark?.boss && 'boss',
    stars > 0 && 'won',
    stop.x < 50 && 'on-left',
  ];
  const rating = [1, 2, 3].map(
    (star) => html`<i class=${star <= stars ? 'earned' : ''}>${icon(mdiStar)}</i>`,
  );
  // Not `disabled`, so that the arrows can look ahead.
  return html`<div class="stop ${kinds.filter(Boolean).join(' ')}" .style=${at(stop)}>
    <button
      data-level=${level}
      tabindex=${level === focused ? 0 : -1}
      aria-label=${t(labelOf(stop, locked, stars))}
      aria-current=${level === place}
      aria-disabled=${locked}
      @click=${() => locked || progress.play(level)}
    >
      ${landmark ? picture('face', landmark.art) : nothing}
      <b>${t.number(level)}</b>
      <span class="rating">${locked ? icon(mdiLock) : rating}</span>
    </button>
    ${landmark ? html`<span class="name" aria-hidden="true">${landmark.boss ? html`<small>${t(m.bossTag)}</small>` : nothing}${t(landmark.name)}</span>` : nothing}
    ${level === place ? picture('marker', map.marker ?? PIN) : nothing}
  </div>`;
}

function trail({ progress }: MapView, { region, height, stops }: RegionLayout): TemplateResult {
  const isEnd = region.lastLevel && region.lastLevel === progress.info.lastLevel;
  const points = [{ x: 50, y: 0 }, { x: 50, y: 60 }, ...stops, ...(isEnd ? [] : [{ x: 50, y: height }])];
  const open = stops.filter(({ level }) => level <= progress.reached).length;
  const walked = progress.reached > stops.at(-1)!.level ? points.length : open && open + 2;
  const whole = trailThrough(points);
  return html`<svg
    class="trail"
    viewBox="0 ${-height} 100 ${height}"
    preserveAspectRatio="none"
    aria-hidden="true"
  >
    <path class="bed" d=${whole} />
    <path class="ahead" d=${whole} />
    <path class="walked" d=${trailThrough(points, walked)} />
  </svg>`;
}

function sign({ t, progress }: MapView, { region, first }: RegionLayout): TemplateResult {
  const { name, summary, lastLevel = Infinity } = region;
  const stars = progress.starsIn(first, lastLevel);
  return html`<div class="sign">
    <div>
      <h3>${t(name)}</h3>
      ${summary ? html`<small>${t(summary)}</small>` : nothing}
    </div>
    ${first > progress.reached ? icon(mdiLock) : starCount(t, stars, region.lastLevel && 3 * (lastLevel - first + 1))}
  </div>`;
}

/** `above` is the region that follows, whose ground this one fades into. */
export function regionSection(view: MapView, layout: RegionLayout, above = layout): TemplateResult {
  const { region, first, height, stops, clearings } = layout;
  const { name, colours, scenery, props = [] } = region;
  const style = `height: ${height}px; --ground: ${colours.ground}; --glow: ${colours.accent}; --above: ${above.region.colours.ground}`;
  const prop = (point: Point, index: number): TemplateResult =>
    html`<div class="prop" .style=${at(point)}>${picture('', props[index % props.length])}</div>`;
  return html`<div
    class="region ${first > view.progress.reached ? 'unreached' : ''}"
    role="group"
    aria-label=${view.t(name)}
    .style=${inlineStyle(style)}
  >
    ${picture('scenery', scenery, '400 600')} ${props.length > 0 ? clearings.map(prop) : nothing}
    ${trail(view, layout)} ${sign(view, layout)} ${stops.map((stop) => stopButton(view, stop))}
  </div>`;
}
