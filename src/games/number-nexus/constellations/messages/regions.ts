import { defineMessages } from '../../../../core/catalogue.ts';

/** The names of the constellations. */
export const regionMessages = defineMessages('number-nexus.regions', {
  lantern: 'The Lantern',
  heron: 'The Heron',
  ferry: 'The Ferry',
  whale: 'The Whale',
  moth: 'The Moth',
  crown: 'The Crown',
});
