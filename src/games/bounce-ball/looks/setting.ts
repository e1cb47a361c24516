import type { ChoiceSetting } from '../../../core/settings.ts';
import { BALL_SETS, lookMessages as m } from '../messages/looks.ts';

export const lookSettings = {
  ballSet: { label: m.title, default: 'plain', choices: BALL_SETS },
} satisfies Record<string, ChoiceSetting>;
