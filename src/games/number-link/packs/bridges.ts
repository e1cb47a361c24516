import type { PackLook } from '../../../board/pack-look.ts';
import { bridgesHelp } from '../../../board/paths/pack-help.ts';
import { viaducts } from '../../../board/paths/scenery/viaducts.ts';
import { lessonMessages as m } from '../messages/lessons.ts';

export const look: PackLook = {
  scenery: viaducts,
  lessons: [m.bridges1, m.bridges2, m.bridges3],
  help: bridgesHelp,
};
