import {
  mdiCloud,
  mdiCheckBold,
  mdiCubeOutline,
  mdiMapOutline,
  mdiMeteor,
  mdiRestart,
  mdiStarFourPoints,
  mdiUndoVariant,
} from '@mdi/js';
import { css, html, type TemplateResult } from 'lit';
import type { Message } from '../../../../core/catalogue.ts';
import { common } from '../../../../core/messages/common.ts';
import { icon } from '../../../../element/icon.ts';
import type { Hud } from '../../../../element/presentation.ts';
import type { ChartContext, NeighbourSelection } from '../controls/selection.ts';
import { chartMessages as m } from '../messages/play.ts';
import {
  type Goal,
  goalsOf,
  movesLeft,
  outcomeOf,
  remaining,
  starsFor,
  twoStarMoves,
} from '../rules/goals.ts';
import { levelOf } from '../rules/level.ts';
import type { Piece, State } from '../rules/state.ts';

const ICONS: Record<Goal, string> = {
  stars: mdiStarFourPoints,
  ice: mdiCubeOutline,
  comets: mdiMeteor,
  dark: mdiCloud,
};

/** The line of each level that brings in an idea. */
const LESSONS: Record<number, Message> = {
  1: m.teachStars,
  2: m.teachLongChain,
  3: m.teachCascade,
  4: m.teachBuilding,
  5: m.teachUndo,
  6: m.teachIce,
  9: m.teachDeepIce,
  11: m.teachWild,
  12: m.teachMakingWilds,
  21: m.teachAnchor,
  31: m.teachWell,
  34: m.teachComet,
  41: m.teachDark,
};
const LESSON_MOVES = 4;

export const hudStyles = css`
  .goals {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 7px;
  }
  .goals > span {
    display: inline-flex;
    align-items: center;
    gap: 1px;
    min-height: 1lh;
  }
  .goals svg {
    width: 1.1em;
    height: 1.1em;
  }
  .goal-stars > :first-child {
    color: #ffe082;
  }
  .goal-ice > :first-child {
    color: #b3ecff;
  }
  .goal-comets > :first-child {
    color: #ffb066;
  }
  .goal-dark > :first-child {
    color: #e29bff;
  }
`;

/** Why a piece cannot be linked, as what to do with it. */
export const adviceOn = ({ kind }: Piece): Message =>
  kind === 'comet' ? m.teachComet : kind === 'dark' ? m.teachDark : m.teachIce;

function goalChip({ state, t }: ChartContext, goal: Goal): TemplateResult {
  const count = remaining(state, goal);
  const label = t(m.goalLeft({ goal, count }));
  return html`<span class="goal-${goal}" role="img" aria-label=${label} title=${label}>
    ${icon(ICONS[goal])}${count > 0 ? t.number(count) : icon(mdiCheckBold)}
  </span>`;
}

/** The best rating still within reach, and the moves left for it. */
function pace(state: State): Message {
  const level = levelOf(state);
  const stars = starsFor(level, state.moves + 1);
  return m.pace({ stars, moves: [level.moves, twoStarMoves(level), level.par][stars - 1] - state.moves });
}

function caption(state: State, { preview, tip, refused }: NeighbourSelection): Message | undefined {
  if (refused) return adviceOn(refused);
  if (preview) {
    const { value } = preview.merge;
    return !tip ? m.tapAgain({ value }) : preview.lightsStar ? m.lights : m.makes({ value });
  }
  if (outcomeOf(state)) return undefined;
  if (movesLeft(state) === 1) return m.lastMove;
  return (state.moves < LESSON_MOVES && LESSONS[state.level]) || pace(state);
}

export function hudOf(context: ChartContext, selection: NeighbourSelection): Hud {
  const { state } = context;
  const chips = goalsOf(levelOf(state)).map((goal) => goalChip(context, goal));
  return {
    stats: [
      { label: common.moves, value: movesLeft(state), urgent: movesLeft(state) <= 3 && !outcomeOf(state) },
      { label: m.goals, value: html`<span class="goals">${chips}</span>` },
    ],
    tools: [
      {
        label: m.undo,
        icon: mdiUndoVariant,
        key: 'Z',
        badge: Number(!state.undoUsed),
        disabled: !state.previous,
        use: () => selection.undo(),
      },
      {
        label: m.level({ level: state.level }),
        icon: mdiMapOutline,
        key: 'M',
        use: () => context.chooseLevel(),
      },
      {
        label: common.restart,
        icon: mdiRestart,
        spare: true,
        disabled: state.moves === 0,
        use: () => context.restart(),
      },
    ],
    caption: caption(state, selection),
  };
}
