import type { PackLook } from '../../../board/pack-look.ts';
import { bridgesHelp, hexesHelp, shapesHelp, wallsHelp, warpsHelp } from '../../../board/paths/pack-help.ts';
import { summit } from '../../../board/paths/scenery/summit.ts';
import { lessonMessages as m } from '../messages/lessons.ts';

export const look: PackLook = {
  scenery: summit,
  lessons: [m.master1, m.master2, m.master3],
  help: [...wallsHelp, ...shapesHelp, ...bridgesHelp, ...warpsHelp, ...hexesHelp],
};
