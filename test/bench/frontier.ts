// Usage: npx tsx test/bench/frontier.ts [first last]. How hard Pixel Bazooka's Frontier is for three bots, six levels to a row.
import { frontierLevelOf } from '../../src/games/pixel-bazooka/frontier/level/choose.ts';
import { levelOf } from '../../src/games/pixel-bazooka/level/choose.ts';
import { expert, frontier, novice, scatterer } from '../games/pixel-bazooka/frontier/players.ts';
import { looksOf, playOf, varietyOf } from '../games/pixel-bazooka/frontier/variety.ts';
import { sum } from './report.ts';

const [first = 1, last = 36] = process.argv.slice(2).map(Number);
const SEEDS = ['a', 'b'];
const from = (start: number, length: number): number[] => Array.from({ length }, (_, index) => start + index);

for (let start = first; start <= last; start += 6) {
  const cells = Object.entries({ expert, novice, scatterer }).map(([name, play]) => {
    const runs = from(start, 6).flatMap((level) => SEEDS.map((seed) => play(frontier(level, seed))));
    const shots = runs.map(({ state }) => state.tally.shots);
    const wins = runs.filter(({ outcome }) => outcome === 'won').length;
    return `${name} wins ${wins} of ${runs.length}, in ${(sum(shots) / runs.length).toFixed(1)} shots (most ${Math.max(...shots)})`;
  });
  console.log(`Levels ${start} to ${start + 5}: ${cells.join('; ')}`);
}

const deals = {
  Frontier: (level: number) => frontierLevelOf({ mode: 'frontier', level }),
  Campaign: (level: number) => levelOf({ setup: { mode: 'levels', level }, seed: '', options: {} }),
};
for (const [name, deal] of Object.entries(deals)) {
  const levels = from(25, 500).map(deal);
  const [looks, play] = [looksOf, playOf].map((traitsOf) => varietyOf(levels, traitsOf).mean.toFixed(2));
  console.log(
    `${name} levels 25 to 524: the most alike two of ten in a row differ by ${looks} in outline and ${play} in play`,
  );
}
