import type { PackLook } from '../../../board/pack-look.ts';
import { hexesHelp } from '../../../board/paths/pack-help.ts';
import { honeycomb } from '../../../board/paths/scenery/honeycomb.ts';
import { lessonMessages as m } from '../messages/lessons.ts';

export const look: PackLook = {
  scenery: honeycomb,
  lessons: [m.hexes1, m.hexes2, m.hexes3],
  help: hexesHelp,
};
