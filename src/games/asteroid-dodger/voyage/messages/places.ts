import { defineMessages } from '../../../../core/catalogue.ts';

export const placeMessages = defineMessages('asteroid-dodger.voyage.places', {
  // The sectors.
  homeBelt: 'Home Belt',
  iceRings: 'Ice Rings',
  wreckYard: 'Wreck Yard',
  corona: 'Corona',
  livingNebula: 'Living Nebula',
  eventHorizon: 'Event Horizon',
  /** One long flight through all six. */
  grandTour: 'Grand Tour',

  // The set piece of each.
  canyon: 'The Canyon',
  greatComet: 'The Great Comet',
  dreadnought: 'The Dreadnought',
  firestorm: 'The Firestorm',
  queen: 'The Jelly Queen',
  blackHole: 'The Black Hole',
});
