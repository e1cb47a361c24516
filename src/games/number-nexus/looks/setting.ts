import type { ChoiceSetting } from '../../../core/settings.ts';
import { BUBBLE_SETS, lookMessages as m } from '../messages/looks.ts';

export const lookSettings = {
  bubbleSet: { label: m.title, default: 'plain', choices: BUBBLE_SETS },
} satisfies Record<string, ChoiceSetting>;
