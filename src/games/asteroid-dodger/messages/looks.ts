import { defineMessages } from '../../../core/catalogue.ts';

export const lookMessages = defineMessages('asteroid-dodger.looks', { title: 'Ships' });

export const SHIPS = defineMessages('asteroid-dodger.looks.names', {
  plain: 'Scout',
  rocket: 'Rocket',
  saucer: 'Saucer',
  hornet: 'Hornet',
  manta: 'Manta',
  phoenix: 'Phoenix',
});
