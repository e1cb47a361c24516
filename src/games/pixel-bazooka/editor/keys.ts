import { clamp } from '../../../core/maths.ts';
import { CELL, GROUND, WORLD } from '../level/types.ts';
import { centreOf, touches } from './pieces.ts';
import type { EditorTools } from './tools.ts';

const ARROWS: Partial<Record<string, [x: number, y: number]>> = {
  ArrowLeft: [-CELL, 0],
  ArrowRight: [CELL, 0],
  ArrowUp: [0, -CELL],
  ArrowDown: [0, CELL],
};
const CURSOR_START = { x: (WORLD + CELL) / 2, y: GROUND - CELL * 1.5 };

function point(tools: EditorTools, [dx, dy]: [number, number], resizes: boolean): void {
  const { box, piece } = tools;
  if (box && resizes) {
    const x = Math.max(box.x, box.x + box.width - 1 + dx);
    return tools.apply('resize', { x, y: Math.max(box.y, box.y + box.height - 1 + dy) });
  }
  const cursor = tools.cursor ?? (box ? centreOf(box) : CURSOR_START);
  tools.cursor = { x: clamp(cursor.x + dx, 0, WORLD), y: clamp(cursor.y + dy, 0, WORLD) };
  if (!box) return;
  const centre = centreOf(box);
  // What stands falls back to its floor, so the cursor goes on up without it until there is a higher one.
  const y = piece?.width || touches(box, cursor, 0) ? centre.y + dy : tools.cursor.y;
  tools.apply('move', { x: centre.x + dx, y });
}

/** The keys of the field. Returns true if it took the key. */
export function handleKey(
  tools: EditorTools,
  { key, shiftKey }: Pick<KeyboardEvent, 'key' | 'shiftKey'>,
): boolean {
  const arrow = ARROWS[key];
  if (arrow) point(tools, arrow, shiftKey);
  else if (key === 'Delete' || key === 'Backspace') tools.remove();
  else if (key !== 'Enter' && key !== ' ') return false;
  else if (tools.selection && !tools.pending) tools.deselect();
  else {
    tools.press((tools.cursor ??= CURSOR_START));
    tools.release();
  }
  return true;
}
