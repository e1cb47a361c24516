import type { Message } from '../../../../core/catalogue.ts';
import { placeMessages as m } from '../messages/places.ts';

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
