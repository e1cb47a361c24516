import type { Message } from '../../../core/catalogue.ts';
import type { BounceContext } from '../controls/aim.ts';
import { traceShot } from '../rules/flight.ts';
import { BIG_MERGE, type BounceEvent, type State } from '../rules/state.ts';
import { canvasMessages } from '../messages/canvas.ts';
import { playMessages as m } from '../messages/play.ts';

/** Shots that may still miss before a row descends. */
export const missesUntilRow = ({ patience, misses }: State): number => patience - misses;

export const goalLabel = ({ goal }: State): Message =>
  goal === 'clear' ? canvasMessages.burstAt : canvasMessages.make;

/** For levels 1 to 6. */
const TIPS = [m.mergeTip, m.cascadeTip, m.swapTip, m.bankTip, m.crystalTip, m.rowTip];

/** The goal, then any notes on it. */
export function briefingOf({ goal, target, level }: State): Message[] {
  const lines = [m.goal({ goal, target }), goal === 'clear' && m.burstNote({ target }), TIPS[level - 1]];
  return lines.filter((line) => !!line);
}

export const joinSentences = (...sentences: (Message | false)[]): Message =>
  sentences.filter((sentence) => !!sentence).reduce((first, second) => m.sentences({ first, second }));

const describeTurn = (state: State): Message =>
  joinSentences(
    m.shooting({ loaded: state.loaded, next: state.next }),
    state.patience > 0 && m.newRowInAloud({ misses: missesUntilRow(state) }),
  );

export const describeGame = (state: State): Message =>
  joinSentences(
    ...briefingOf(state).map((line) => m.briefingLine({ line })),
    m.ballCount({ count: state.balls.length }),
    describeTurn(state),
  );

export const describeAngle = (angle: number): Message =>
  angle ? m.angle({ side: angle < 0 ? 'left' : 'right', degrees: Math.abs(angle) / 10 }) : m.straightUp;

/** The aiming guide, for a screen reader. */
export function describeAim(state: State, angle: number): Message {
  const { ball, points } = traceShot(state, angle);
  const direction = describeAngle(angle);
  if (!ball) return m.aimBounces({ direction });
  const describe = ball.value === state.loaded ? m.aimMatches : m.aimHits;
  return describe({ direction, path: points.length > 2 ? 'bank' : 'direct', value: ball.value });
}

const SHOT_RESULTS: Record<string, Message> = { burst: m.burst, break: m.blockBroke, row: m.rowCameDown };

/** Announcements, vibration and tutorial progress. */
export function feedbackFor(
  context: BounceContext,
  turn = (): Message => describeTurn(context.state),
): (event: BounceEvent) => void {
  // A shot is announced once it is over, or each merge of a cascade would interrupt the one before.
  let results: Message[] = [];
  return (event) => {
    const { state } = context;
    if (event.type === 'shoot') results = [];
    else if (event.type === 'merge') results.push(m.merged({ value: event.value }));
    else if (event.type in SHOT_RESULTS) results.push(SHOT_RESULTS[event.type]);
    switch (event.type) {
      case 'shoot':
        return context.finishTutorial();
      case 'bounce':
        return context.vibrate(Math.round(6 + 10 * event.speed));
      case 'merge':
        return context.vibrate(event.value >= BIG_MERGE ? [30, 30, 45] : 20);
      case 'warning':
        return context.vibrate([50, 70, 50]);
      case 'swap':
        return context.announce(turn());
      case 'load':
        return context.announce(
          joinSentences(...results, !results.length && m.noMerge, state.warning && m.nearLine, turn()),
        );
    }
  };
}
