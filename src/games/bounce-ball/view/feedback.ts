import type { BounceContext } from '../controls/aim.ts';
import { emptyGuide, guide } from '../rules/flight.ts';
import type { BounceEvent, State } from '../rules/state.ts';

/** A merge of this value or more shakes the screen, and buzzes harder. */
export const BIG_MERGE = 64;

/** Shots that may still miss before a row descends. */
export const rowIn = ({ patience, misses }: State): number => patience - misses;

export const goalLabel = ({ goal }: State): string => (goal === 'clear' ? 'BURST AT' : 'MAKE');

export const goalOf = ({ goal, target }: State): string =>
  ({ clear: 'Clear the board', reach: `Make ${target}`, score: 'Stay above the line' })[goal];

/** What each of the first levels is there to teach. */
const LESSONS = [
  'Equal balls merge',
  'One shot can start a cascade',
  'Tap the next ball to swap it in',
  'Bank off a wall to pass the steel',
  'Crystal breaks when you hit it',
  'Misses bring down a new row',
];

/** The goal, and what there is to know about it. */
export const briefingOf = (state: State): string[] =>
  [
    goalOf(state),
    state.goal === 'clear' && `Balls burst at ${state.target}`,
    LESSONS[state.level - 1],
  ].filter((line) => typeof line === 'string');

const describeTurn = (state: State): string =>
  `Shooting ${state.loaded}, then ${state.next}.${state.patience ? ` New row in ${rowIn(state)}.` : ''}`;

export const describeGame = (state: State): string =>
  `${briefingOf(state).join('. ')}. ${state.balls.length} balls. ${describeTurn(state)}`;

/** The guide, for those who cannot see it. */
export function describeAim(state: State, angle: number): string {
  const { ball, count } = guide(state, angle, emptyGuide());
  const way = angle ? `${Math.abs(angle) / 10} degrees ${angle < 0 ? 'left' : 'right'}` : 'Straight up';
  if (!ball) return `${way}: bounces.`;
  return `${way}: ${count > 2 ? 'banks into' : 'hits'} ${ball.value}${ball.value === state.loaded ? ', a match' : ''}.`;
}

function narrate(event: BounceEvent): string {
  switch (event.type) {
    case 'merge':
      return `Made ${event.value}. `;
    case 'burst':
      return 'It burst. ';
    case 'break':
      return 'A block broke. ';
    case 'row':
      return 'A row came down. ';
    default:
      return '';
  }
}

/** Every answer to an event that is neither picture nor sound. */
export function feedbackFor(context: BounceContext): (event: BounceEvent) => void {
  // A shot is told once it is over, or each merge of a cascade would cut the last one short.
  let story = '';
  return (event) => {
    const { state } = context;
    story = event.type === 'shoot' ? '' : story + narrate(event);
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
        return context.announce(describeTurn(state));
      case 'load':
        return context.announce(
          `${story || 'No merge. '}${state.warning ? 'Danger: near the line. ' : ''}${describeTurn(state)}`,
        );
    }
  };
}
