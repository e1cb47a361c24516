import type { Message } from '../../../../core/catalogue.ts';
import type { GameContext } from '../../../../element/presentation.ts';
import { playMessages as classic } from '../../messages/play.ts';
import type { Input } from '../../rules/state.ts';
import { describeAngle, feedbackFor as classicFeedbackFor, joinSentences } from '../../view/feedback.ts';
import { playMessages as m } from '../messages/play.ts';
import { guideFor } from '../rules/route.ts';
import { type HauntsEvent, isPieceEvent, type State, wispsLeft } from '../rules/state.ts';

export type HauntsContext = GameContext<State, Input, HauntsEvent>;

/** By the level that brings the idea in. */
const LESSONS: Record<number, Message | undefined> = {
  1: m.wispTip,
  2: classic.cascadeTip,
  3: m.bumperTip,
  5: classic.swapTip,
  8: m.bombTip,
  31: m.portalTip,
  37: m.ghostTip,
  61: m.whirlpoolTip,
  68: m.tideTip,
};
const BOSS_TIPS = { king: m.kingTip, lady: m.ladyTip, kraken: m.krakenTip };

/** The one thing to know in this level, if it has one. */
export const lessonOf = ({ level, boss }: State): Message | undefined =>
  boss ? BOSS_TIPS[boss.kind] : LESSONS[level];

function goalOf({ boss, goal, target, wisps }: State): Message {
  if (boss) return m.hitBoss({ boss: m[boss.kind], count: boss.fullHealth });
  return goal === 'reach' ? classic.goal({ goal, target }) : m.freeWisps({ count: wisps });
}

function noteOf(state: State): Message | undefined {
  const { goal, dealCap, target, tidal } = state;
  if (tidal) return m.tideTip;
  if (goal === 'reach') return undefined;
  return 2 * dealCap < target ? m.heavyTip({ value: 2 * dealCap }) : classic.burstNote({ target });
}

/** The goal, then any note on it. */
export const briefingOf = (state: State): Message[] =>
  [goalOf(state), lessonOf(state) ?? noteOf(state)].filter((line) => !!line);

const describeTurn = (state: State): Message =>
  joinSentences(
    state.wisps > 0 && m.wispsLeft({ count: wispsLeft(state) }),
    !!state.boss && m.hitsLeft({ count: state.boss.health }),
    state.boss?.kind === 'kraken' && m.krakenWears({ value: state.boss.value }),
    m.shotsLeftAloud({ count: state.limit - state.shots }),
    classic.shooting({ loaded: state.loaded, next: state.next }),
    state.loadedGhost && m.ghostLoaded,
    state.nextGhost && m.ghostNext,
  );

export const describeGame = (state: State): Message =>
  joinSentences(...briefingOf(state).map((line) => classic.briefingLine({ line })), describeTurn(state));

/** The aiming guide, for a screen reader. */
export function describeAim(state: State, angle: number): Message {
  const { end, match } = guideFor(state, angle);
  const { kind, value } = end;
  const direction = describeAngle(angle);
  if (match) return m.aimMatches({ direction, value, holds: match.holds ?? 'other' });
  if (kind === 'land') return m.aimLands({ direction, value });
  if (kind === 'boss') return m.aimBoss({ direction });
  return kind === 'fade' ? m.aimFades({ direction }) : classic.aimBounces({ direction });
}

const VIBRATIONS: Record<string, number | number[] | undefined> = {
  bump: 18,
  warp: 12,
  blast: [60, 30, 40],
  hurt: [40, 30, 80],
};

export function feedbackFor(context: HauntsContext): (event: HauntsEvent) => void {
  const classicFeedback = classicFeedbackFor(context, () => describeTurn(context.state));
  return (event) => {
    const vibration = VIBRATIONS[event.type];
    if (vibration) context.vibrate(vibration);
    if (!isPieceEvent(event)) classicFeedback(event);
  };
}
