import {
  addHazard,
  battlements,
  gable,
  lookout,
  parapet,
  room,
  stilts,
  tower,
} from '../../../level/building-parts.ts';
import { LEVEL_NAMES as m } from '../../messages/names.ts';
import { arch, at, barrelSpot, BASTION, MASONRY, pillbox, press, TIMBER, trenches } from '../parts.ts';
import type { Plan } from './plan.ts';

export const CANYON: Plan[] = [
  // Three trenches, which one cluster clears.
  {
    name: m.dryGulch,
    par: 3,
    missiles: { cluster: 2 },
    ground: '9 28, 13 35, 30 35, 32 27',
    enemies: 's s s s',
    barrels: 'p',
    build(site) {
      trenches(site, at(18, 11, 35), 'stone');
      gable(site, room(site, at(33, 6, 27), TIMBER, 1), 'wood');
    },
  },
  // Lookouts on stilts, over spikes.
  {
    name: m.twoMesas,
    par: 3,
    missiles: { cluster: 2 },
    ground: '11 35, 12 38, 15 38, 16 32, 24 32, 25 38, 28 38, 29.5 25',
    enemies: 's s b s',
    barrels: 't - p',
    powerUp: { kind: 'explosive', x: 120, y: 168 },
    build(site) {
      addHazard(site, 'spikes', at(11, 5, 37));
      addHazard(site, 'spikes', at(24, 5, 37));
      lookout(site, stilts(site, at(17, 6, 32), 4), 'wood');
      const deck = stilts(site, at(30, 10, 25), 3);
      parapet(site, deck, 'wood');
      lookout(site, room(site, at(34, 6, deck.row), TIMBER), 'wood');
    },
  },
  // Steel roofs on wooden props.
  {
    name: m.ironHats,
    par: 4,
    missiles: { cluster: 1 },
    ground: '21 35, 22.5 30, 30 30, 31.5 24',
    enemies: 's s S b',
    barrels: '- p',
    build(site) {
      press(site, at(14, 6, 35));
      press(site, at(23, 6, 30));
      lookout(site, press(site, at(32, 7, 24)), 'wood');
    },
  },
  // Two pillboxes, and a drill for each.
  {
    name: m.strongbox,
    par: 4,
    missiles: { cluster: 1, drill: 3 },
    ground: '9 33, 11 35, 26 35, 29 28',
    enemies: 'b s g s',
    barrels: 't',
    build(site) {
      lookout(site, pillbox(site, at(19, 6, 35)), 'stone');
      gable(site, room(site, pillbox(site, at(31, 7, 28)), TIMBER, 1), 'wood');
    },
  },
  // A trestle over a gorge.
  {
    name: m.highTrestle,
    par: 4,
    wind: 1,
    missiles: { cluster: 1, drill: 2 },
    ground: '10 25, 12.5 38, 31 38, 32 18',
    enemies: 'S S b g',
    barrels: '- p - t',
    powerUp: { kind: 'shield', x: 104, y: 144 },
    build(site) {
      addHazard(site, 'spikes', at(12, 4, 37));
      lookout(site, stilts(site, arch(site, at(16, 7, 38), 4, 'wood'), 6), 'wood');
      lookout(site, room(site, stilts(site, arch(site, at(24, 7, 38), 5, 'wood'), 7), TIMBER), 'wood');
      pillbox(site, at(33, 6, 18));
    },
  },
  // All that the canyon has taught.
  {
    name: m.fortSundown,
    par: 5,
    missiles: { cluster: 2, drill: 2 },
    ground: '21 35, 22.5 33, 30 33, 31.5 30',
    enemies: 's s g S B s b!',
    barrels: '- p t',
    build(site) {
      trenches(site, at(13, 8, 35), 'stone');
      barrelSpot(site, 11.5, 35);
      press(site, pillbox(site, at(23, 6, 33)));
      battlements(site, tower(site, room(site, at(32, 7, 30), BASTION), 2, MASONRY, 1));
    },
  },
];
