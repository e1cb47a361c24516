import type { PackLook } from '../../../board/pack-look.ts';
import { shapesHelp } from '../../../board/paths/pack-help.ts';
import { islands } from '../../../board/paths/scenery/islands.ts';
import { lessonMessages as m } from '../messages/lessons.ts';

export const look: PackLook = {
  scenery: islands,
  lessons: [m.shapes1, m.shapes2, m.shapes3],
  help: shapesHelp,
};
