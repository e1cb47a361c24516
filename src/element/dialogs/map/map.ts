import { mdiChevronDown, mdiChevronUp } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { clamp } from '../../../core/maths.ts';
import type { Translate } from '../../../core/translate.ts';
import { iconButton } from '../../hud.ts';
import { levelMessages } from '../../messages/dialogs.ts';
import { addStyles } from '../../styles/adopt.ts';
import { card } from '../card/card.ts';
import type { DialogContext, RenderDialog } from '../context.ts';
import type { LevelProgress } from '../levels/progress.ts';
import { layOut, PAGE } from './layout.ts';
import { regionSection, starCount } from './region.ts';
import { stopStyles } from './stop.styles.ts';
import { mapStyles } from './styles.ts';
import type { ModeMap } from './types.ts';

/** Where the levels never end, the map shows this many that are locked. */
const LOCKED_AHEAD = 4;

/** How many levels each key moves the focus by. */
const STEPS: Record<string, number> = {
  ArrowUp: 1,
  ArrowRight: 1,
  ArrowDown: -1,
  ArrowLeft: -1,
  PageUp: 10,
  PageDown: -10,
  End: Infinity,
  Home: -Infinity,
};

/** A mode's levels as a trail that climbs through its regions. `progress` has been read. */
export function openMap({ host, close }: DialogContext, map: ModeMap, progress: LevelProgress): RenderDialog {
  const root = host.shadowRoot!;
  const { info, currentLevel, reached } = progress;
  const last = info.lastLevel ?? reached + LOCKED_AHEAD;
  const place = currentLevel ?? reached;
  let focused = place;
  addStyles(root, [mapStyles, stopStyles]);

  /** Scrolls the map alone: `scrollIntoView` would move the host page too. */
  const goTo = async (level: number): Promise<void> => {
    const hasFocus = host.matches(':focus-within');
    focused = clamp(level, 1, last);
    host.requestUpdate();
    await host.updateComplete;
    const button = root.querySelector<HTMLElement>(`.regions [data-level="${focused}"]`);
    const scroller = button?.closest('.regions');
    if (!button || !scroller) return;
    const [stop, box] = [button.getBoundingClientRect(), scroller.getBoundingClientRect()];
    scroller.scrollTop += stop.top + stop.height / 2 - (box.top + box.height / 2);
    if (hasFocus) button.focus({ preventScroll: true });
  };
  const onKey = (event: KeyboardEvent): void => {
    if (!Object.hasOwn(STEPS, event.key) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    const { level = focused } = (event.target as HTMLElement).dataset;
    void goTo(Number(level) + STEPS[event.key]);
  };
  const pager = (t: Translate, from: number, to: number, first: number): TemplateResult =>
    html`${from > first ? iconButton(t(levelMessages.earlier), mdiChevronDown, () => void goTo(from - 1)) : nothing}
    ${to - from === PAGE - 1 && to < last ? iconButton(t(levelMessages.later), mdiChevronUp, () => void goTo(to + 1)) : nothing}`;

  let isPlaced = false;
  return ({ t }) => {
    if (!isPlaced) void host.updateComplete.then(() => goTo(place));
    isPlaced = true;
    const layouts = layOut(map, focused, last);
    const { region, first, stops } = layouts.at(-1)!;
    const view = { t, map, progress, place, focused };
    return card(t, {
      kind: 'map',
      title: info.label,
      aside: html`${region.lastLevel ? nothing : pager(t, stops[0].level, stops.at(-1)!.level, first)}
      ${starCount(t, progress.starsIn(), info.lastLevel && 3 * info.lastLevel)}`,
      close,
      body: html`<div class="regions" tabindex="-1" @keydown=${onKey}>
        <div>${layouts.map((layout, index) => regionSection(view, layout, layouts[index + 1]))}</div>
      </div>`,
    });
  };
}
