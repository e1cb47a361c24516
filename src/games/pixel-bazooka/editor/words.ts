import type { Tool, Workbench } from './workbench.ts';

export const TOOLS: Record<Tool, string> = {
  blocks: 'Block',
  walls: 'Wall',
  barrels: 'Barrel',
  enemies: 'Enemy',
  powerUps: 'Power-up',
  hazards: 'Hazard',
  ground: 'Ground',
};

const SPELLINGS: Partial<Record<string, string>> = { tnt: 'TNT', armoured: 'Plate', bare: 'None' };

/** A word of the level format, as a label. */
export const labelOf = (word: string): string => SPELLINGS[word] ?? word[0].toUpperCase() + word.slice(1);

export const nameOf = ({ name }: { name: string }): string => name.trim() || 'Untitled';

/** The one line of guidance over the field. */
export function hintFor(
  { refusal, pending, cursor, box, piece, selection, tool }: Workbench,
  clashes: boolean,
): string {
  if (refusal) return refusal;
  if (pending) return pending === 'move' ? 'Tap where it should go.' : 'Tap where its far corner should go.';
  if (cursor && box)
    return `${TOOLS[selection!.list]} at ${piece!.x}, ${piece!.y}. Arrows move it, Enter lets go.`;
  if (cursor) return `${cursor.x}, ${cursor.y}. Enter places or picks up.`;
  if (clashes) return 'Crossed pieces overlap, and will spring apart.';
  if (box) return piece!.width ? 'Drag it, or drag its handle to resize.' : 'Drag it to move it.';
  if (tool === 'ground') return 'Tap or drag to shape the ground.';
  if (tool === 'walls') return 'Drag out the back wall of a room.';
  return tool === 'blocks' || tool === 'hazards'
    ? 'Tap to place, or drag out any size.'
    : 'Tap to place, or drag one in.';
}
