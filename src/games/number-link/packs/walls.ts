import type { PackLook } from '../../../board/pack-look.ts';
import { wallsHelp } from '../../../board/paths/pack-help.ts';
import { castle } from '../../../board/paths/scenery/castle.ts';
import { lessonMessages as m } from '../messages/lessons.ts';

export const look: PackLook = { scenery: castle, lessons: [m.walls1, m.walls2, m.walls3], help: wallsHelp };
