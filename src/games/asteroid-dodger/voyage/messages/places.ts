import { defineMessages, type Message } from '../../../../core/catalogue.ts';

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

const m = placeMessages;

export const SECTOR_NAMES: Message[] = [
  m.homeBelt,
  m.iceRings,
  m.wreckYard,
  m.corona,
  m.livingNebula,
  m.eventHorizon,
];
export const SET_PIECE_NAMES: Message[] = [
  m.canyon,
  m.greatComet,
  m.dreadnought,
  m.firestorm,
  m.queen,
  m.blackHole,
];
