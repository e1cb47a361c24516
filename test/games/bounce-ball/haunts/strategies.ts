import { clamp, distance } from '../../../../src/core/maths.ts';
import { fraction } from '../../../../src/core/random.ts';
import { Run } from '../../../../src/core/run.ts';
import { blastReaches } from '../../../../src/games/bounce-ball/haunts/rules/bosses.ts';
import { guideFor, loadedAmmo } from '../../../../src/games/bounce-ball/haunts/rules/route.ts';
import { BLAST_RADIUS, LAST_LEVEL } from '../../../../src/games/bounce-ball/haunts/rules/state.ts';
import { TOUCH, within } from '../../../../src/games/bounce-ball/rules/cluster.ts';
import { definition } from '../../../../src/games/bounce-ball/rules/definition.ts';
import { tierOf, WIDEST_ANGLE } from '../../../../src/games/bounce-ball/rules/state.ts';
import { playOut } from '../strategies.ts';

export const LEVELS = Array.from({ length: LAST_LEVEL }, (_, index) => index + 1);

export const begin = (level, seed?) =>
  Run.begin(definition, 'bot', {
    setup: { mode: 'haunts', level, ...(seed && { seed }) },
    seed: seed ?? 'bot',
    options: {},
  });

/** How far a place is from the nearest thing that the level is about. */
const wayToGoal = ({ balls, boss }, place) =>
  Math.min(
    600,
    ...[...balls.filter(({ holds }) => holds), ...(boss ? [boss] : [])].map((goal) => distance(goal, place)),
  );

function worthOfBlast(state, bomb) {
  const wisps = state.balls.filter((ball) => ball.holds === 'wisp' && within(ball, bomb, BLAST_RADIUS));
  return 150 + 300 * wisps.length + (blastReaches(state.boss, bomb) ? 600 : 0);
}

/** A merge with `ball`, and the cascade in plain sight for `depth` merges more. */
function worthOfMerge(state, ball, depth) {
  if (ball.holds === 'bomb') return worthOfBlast(state, ball);
  const own =
    state.goal === 'reach' ? 40 * tierOf(ball.value) : ball.holds ? 300 : -wayToGoal(state, ball) / 5;
  const doubles = state.balls.filter(
    (other) => depth > 0 && other.value === 2 * ball.value && within(ball, other, TOUCH),
  );
  return 150 + own + Math.max(0, ...doubles.map((other) => worthOfMerge(state, other, depth - 1)));
}

function worthOf(state, { end, match }, depth) {
  if (end.kind === 'boss') return 900;
  if (match) return worthOfMerge(state, match, depth);
  if (end.kind !== 'land') return -100;
  // A miss should sit by its double, ready for a cascade, and otherwise out of the way.
  const byDouble = state.balls.some((ball) => ball.value === 2 * end.value && within(ball, end, TOUCH));
  return (byDouble ? 20 : Math.min(0, wayToGoal(state, end) / 4 - 50)) - end.y / 20;
}

/**
 * A player who sees only the guide. It looks every `step` tenths of a degree, follows a cascade `depth` merges
 * on, misjudges a shot's worth by up to `whim`, and lets go up to `shake` tenths off its aim.
 */
const playerWith =
  ({ step, depth, whim, shake }) =>
  (state, dice) => {
    const hand = [loadedAmmo(state), { value: state.next, ghost: state.nextGhost }];
    let best = { worth: -Infinity, angle: 0, swap: false };
    for (const [index, ammo] of hand.entries()) {
      const worths = [];
      const first = -WIDEST_ANGLE + Math.floor(step * fraction(dice));
      for (let angle = first; angle <= WIDEST_ANGLE; angle += step)
        worths.push(worthOf(state, guideFor(state, angle, ammo), depth));
      for (const [at, seen] of worths.entries()) {
        // A wide opening is safer than a narrow one.
        const margin = ((worths[at - 1] ?? 0) + (worths[at + 1] ?? 0)) / 8;
        const worth = seen + margin + whim * fraction(dice);
        if (worth > best.worth) best = { worth, angle: first + at * step, swap: index === 1 };
      }
    }
    const slip = Math.round(shake * (fraction(dice) - fraction(dice)));
    const shot = { type: 'shoot', angle: clamp(best.angle + slip, -WIDEST_ANGLE, WIDEST_ANGLE), power: 50 };
    return best.swap ? [{ type: 'swap' }, shot] : [shot];
  };

export const planningBot = playerWith({ step: 15, depth: 6, whim: 5, shake: 0 });
export const casualBot = playerWith({ step: 40, depth: 0, whim: 150, shake: 15 });

/** The share of `tries` at each level that a bot wins, and its mean shots and stars. */
export function survey(bot, levels, tries) {
  const reports = levels.flatMap((level) =>
    Array.from({ length: tries }, (_, attempt) => playOut(begin(level), bot, `try ${attempt}`).report()),
  );
  const mean = (read) => reports.reduce((sum, report) => sum + Number(read(report)), 0) / reports.length;
  return {
    wins: mean(({ outcome }) => outcome === 'won'),
    shots: mean(({ moves }) => moves),
    stars: mean(({ stars }) => stars),
  };
}

/** The levels, in runs of `size`. */
export const stretchesOf = (size) =>
  Array.from({ length: LAST_LEVEL / size }, (_, index) => LEVELS.slice(index * size, (index + 1) * size));
