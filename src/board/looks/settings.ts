import type { ChoiceSetting } from '../../core/settings.ts';
import { BOARD_STYLES, lookMessages as m, PATH_STYLES } from '../messages/looks.ts';

export const lookSettings = {
  pathStyle: { label: m.paths, default: 'plain', choices: PATH_STYLES, shared: true },
  boardStyle: { label: m.boards, default: 'plain', choices: BOARD_STYLES, shared: true },
} satisfies Record<string, ChoiceSetting>;
