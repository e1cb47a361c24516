import type { Message } from '../../../core/catalogue.ts';
import { statusMessages as m, TOOL_NAMES } from '../messages/editor.ts';
import { overlapsIn, unsupportedIn } from './checks.ts';
import type { EditorTools } from './tools.ts';

/** The one line of guidance over the level. */
export function statusOf({ notice, pending, cursor, piece, selection, tool, draft }: EditorTools): Message {
  if (notice) return notice;
  if (pending) return pending === 'move' ? m.tapToMove : m.tapToResize;
  if (cursor && piece) return m.keysHolding({ piece: TOOL_NAMES[selection!.list], x: piece.x, y: piece.y });
  if (cursor) return m.keysPointing({ x: cursor.x, y: cursor.y });
  if (overlapsIn(draft.level).length > 0) return m.overlapping;
  if (unsupportedIn(draft.level).length > 0) return m.unsupported;
  if (piece) return piece.width ? m.dragOrResize : m.drag;
  if (tool === 'ground') return m.shapeGround;
  if (tool === 'walls') return m.drawWall;
  return tool === 'blocks' || tool === 'hazards' ? m.placeOrDraw : m.place;
}
