import { clamp, distance } from '../../../core/maths.ts';
import { type Bubble, LARGEST_VALUE, type Merge, type MergeStage } from './state.ts';

/** A merged bubble pulls in every equal whose centre lies this near its own. */
export const PULL_RADIUS = 210;
export const HIGHEST_COMBO = 8;

const double = (value: number): number => Math.min(2 * value, LARGEST_VALUE);

/** Two or more different bubbles of one value. */
export const isChain = (chain: readonly (Bubble | undefined)[]): chain is Bubble[] =>
  chain.length >= 2 &&
  chain.every(
    (bubble, index) => bubble && bubble.value === chain[0]?.value && chain.indexOf(bubble) === index,
  );

/** What merging `chain` would do. It changes nothing, so it serves the preview as well as the move. */
export function previewMerge<B extends Bubble>(
  state: { bubbles: readonly B[]; combo: number },
  chain: readonly B[],
): Merge<B> {
  const bubble = chain[chain.length - 1];
  const inReach = state.bubbles.filter(
    (other) => !chain.includes(other) && distance(other, bubble) <= PULL_RADIUS,
  );

  const groups: Omit<MergeStage<B>, 'points'>[] = [];
  let { value } = bubble;
  for (let group = chain.slice(0, -1); group.length > 0;) {
    value = double(value);
    groups.push({ absorbed: group, value });
    group = inReach.filter(
      (other) => other.value === value && !groups.some(({ absorbed }) => absorbed.includes(other)),
    );
  }

  const cascades = groups.length - 1;
  const gain = cascades + (chain.length > 3 ? 1 : 0);
  const combo = clamp(state.combo + (gain || (chain.length > 2 ? 0 : -1)), 1, HIGHEST_COMBO);
  const stages = groups.map((group) => ({ ...group, points: group.value * group.absorbed.length * combo }));
  const points = stages.reduce((sum, stage) => sum + stage.points, 0);
  return { type: 'merge', bubble, value, chain: chain.length, cascades, combo, points, stages };
}
