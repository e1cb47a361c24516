import { defineMessages } from '../../../core/catalogue.ts';

export const lookMessages = defineMessages('number-nexus.looks', { title: 'Bubbles' });

export const BUBBLE_SETS = defineMessages('number-nexus.looks.names', {
  plain: 'Glass',
  felt: 'Felt',
  planets: 'Planets',
  lanterns: 'Lanterns',
  blossoms: 'Blossoms',
  gems: 'Gems',
});
