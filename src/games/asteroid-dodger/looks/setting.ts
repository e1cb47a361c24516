import type { ChoiceSetting } from '../../../core/settings.ts';
import { SHIPS, lookMessages as m } from '../messages/looks.ts';

export const lookSettings = {
  ship: { label: m.title, default: 'plain', choices: SHIPS },
} satisfies Record<string, ChoiceSetting>;
