import { clamp } from '../../../core/maths.ts';
import { CELL, GROUND, WORLD } from '../level/types.ts';
import { centreOf, touches } from './pieces.ts';
import type { Workbench } from './workbench.ts';

const ARROWS: Partial<Record<string, [x: number, y: number]>> = {
  ArrowLeft: [-CELL, 0],
  ArrowRight: [CELL, 0],
  ArrowUp: [0, -CELL],
  ArrowDown: [0, CELL],
};
const HOME = { x: (WORLD + CELL) / 2, y: GROUND - CELL * 1.5 };

function point(bench: Workbench, [dx, dy]: [number, number], resizes: boolean): void {
  const { box, piece } = bench;
  if (box && resizes) {
    const x = Math.max(box.x, box.x + box.width - 1 + dx);
    return bench.apply('resize', { x, y: Math.max(box.y, box.y + box.height - 1 + dy) });
  }
  const cursor = bench.cursor ?? (box ? centreOf(box) : HOME);
  bench.cursor = { x: clamp(cursor.x + dx, 0, WORLD), y: clamp(cursor.y + dy, 0, WORLD) };
  if (!box) return;
  const centre = centreOf(box);
  // What stands falls back to its floor, so the cursor goes on up without it until there is a higher one.
  const y = piece?.width || touches(box, cursor, 0) ? centre.y + dy : bench.cursor.y;
  bench.apply('move', { x: centre.x + dx, y });
}

/** The keys of the field. Returns true if it took the key. */
export function fieldKey(
  bench: Workbench,
  { key, shiftKey }: Pick<KeyboardEvent, 'key' | 'shiftKey'>,
): boolean {
  const arrow = ARROWS[key];
  if (arrow) point(bench, arrow, shiftKey);
  else if (key === 'Delete' || key === 'Backspace') bench.remove();
  else if (key !== 'Enter' && key !== ' ') return false;
  else if (bench.selection && !bench.pending) bench.deselect();
  else {
    bench.press((bench.cursor ??= HOME));
    bench.release();
  }
  return true;
}
