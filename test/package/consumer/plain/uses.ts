// Never run: tsc must accept each line, but for those marked.
import '../games.ts';
import { type NumberLinkPuzzle, numberLink, zigZag } from 'pocket-arcade/puzzles';
import { type GameEventMap, type Snapshot, type Status, ZigZag } from 'pocket-arcade/zig-zag';

const game: ZigZag = document.createElement('zig-zag');
game.level = 3;
game.theme = 'neon';
game.settings = { taught: true };
export const status: Status = game.status;
export const saved: Snapshot = game.snapshot();
export const undone: boolean = game instanceof ZigZag && game.undo();
await game.restore(saved);
await document.querySelector('number-link')?.hint();
await document.querySelector('arrow-escape')?.hint();
for (const tag of ['asteroid-dodger', 'bounce-ball', 'number-nexus', 'pixel-bazooka'] as const) {
  document.createElement(tag).score.toFixed();
  // @ts-expect-error Only a logic game has hints.
  await document.createElement(tag).hint();
}

game.addEventListener('game-end', ({ detail }) => detail.stars.toFixed());
game.addEventListener('game-assist', ({ detail }) => detail.waitUntil(Promise.resolve(true)));
document.addEventListener('game-error', (event: GameEventMap['game-error']) => event.detail.fatal);

// @ts-expect-error A level is a number.
game.level = 'three';
// @ts-expect-error There is no such theme.
game.theme = 'pink';
// @ts-expect-error The score is read-only.
game.score = 1;
// @ts-expect-error The game's definition is not offered.
void game.game;
// @ts-expect-error That belongs to another event.
game.addEventListener('game-score', ({ detail }) => detail.stars);

const puzzle: NumberLinkPuzzle = numberLink.generate({ width: 5, height: 5, seed: 'typed' });
export const paths: number[][] | undefined = numberLink.solve(puzzle).solution;
// @ts-expect-error It is another game's puzzle.
zigZag.solve(puzzle);
// @ts-expect-error There is no such difficulty.
zigZag.generate({ width: 5, height: 5, seed: 'typed', difficulty: 'cruel' });
