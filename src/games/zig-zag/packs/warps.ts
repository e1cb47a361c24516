import type { PackLook } from '../../../board/pack-look.ts';
import { warpsHelp } from '../../../board/paths/pack-help.ts';
import { galaxy } from '../../../board/paths/scenery/galaxy.ts';
import { lessonMessages as m } from '../messages/lessons.ts';

export const look: PackLook = { scenery: galaxy, lessons: [m.warps1, m.warps2, m.warps3], help: warpsHelp };
