import {
  addBlock,
  addHazard,
  battlements,
  gable,
  lookout,
  room,
  stilts,
  tower,
} from '../../../level/building-parts.ts';
import { LEVEL_NAMES as m } from '../../messages/names.ts';
import {
  addMachine,
  arch,
  at,
  BASTION,
  canopy,
  eyrie,
  MASONRY,
  pillbox,
  powerhouse,
  press,
  TIMBER,
  trenches,
} from '../parts.ts';
import type { Plan } from './plan.ts';

export const GLACIER: Plan[] = [
  // The fan lifts a flat shot into the cabin, and throws others high.
  {
    name: m.updraught,
    par: 6,
    missiles: { cluster: 1, drill: 1 },
    ground: '9 33, 12 36, 27 36, 29 33',
    enemies: 'b s g S b',
    build(site) {
      lookout(site, eyrie(site, at(17, 7, 36), 7), 'wood');
      lookout(site, tower(site, arch(site, at(31, 7, 33), 4), 2, MASONRY), 'stone');
    },
  },
  // Floes in a gale.
  {
    name: m.packIce,
    par: 7,
    wind: 3,
    missiles: { cluster: 1, drill: 1, fire: 1 },
    ground: '10 34, 11 39, 13 39, 13.5 34, 20.5 34, 21 39, 23 39, 23.5 33, 30.5 33, 31 39, 32.5 39, 33 31',
    enemies: 'S b S G! S b',
    barrels: '- - p',
    powerUp: { kind: 'explosive', x: 136, y: 144 },
    build(site) {
      addHazard(site, 'water', at(10, 23, 35));
      press(site, at(14, 6, 34));
      lookout(site, pillbox(site, at(24, 6, 33)), 'stone');
      gable(site, tower(site, stilts(site, at(33, 6, 31), 3), 3, { ...MASONRY, roof: 'wood' }, 1), 'wood');
    },
  },
  // A wall of air turns every shot upward, until its fans are broken.
  {
    name: m.windWall,
    par: 6,
    missiles: { cluster: 1, drill: 2, fire: 1 },
    ground: '9 30, 12 36, 22 36, 23 34, 31 34, 32 31',
    enemies: 'G B S G B B!',
    barrels: 'p - t',
    build(site) {
      addBlock(site, 'stone', [14, 33, 1, 3]);
      for (const x of [16.75, 20]) addMachine(site, 'fan', x, 36);
      lookout(site, room(site, pillbox(site, at(24, 6, 34)), TIMBER), 'wood');
      battlements(site, tower(site, at(33, 7, 31), 3, MASONRY));
    },
  },
  // The generator stands in the open.
  {
    name: m.coldCurrent,
    par: 5,
    missiles: { cluster: 2, drill: 1 },
    ground: '9 32, 12 35, 22.5 35, 24 29, 31 29, 32.5 32',
    enemies: 'S S B B S',
    barrels: 'p',
    build(site) {
      trenches(site, at(14, 8, 35), 'stone');
      powerhouse(site, at(26, 4, 29), 'wood');
      battlements(site, tower(site, at(33, 6, 32), 3, MASONRY, 1));
    },
  },
  // The generator lies at the bottom, under the bridge.
  {
    name: m.crevasse,
    par: 7,
    wind: -2,
    missiles: { cluster: 1, drill: 2, fire: 1 },
    ground: '9 24, 11 28, 18 28, 20 38, 29 38, 30.5 26',
    enemies: 'B S g! S B',
    barrels: 'p',
    powerUp: { kind: 'shield', x: 152, y: 136 },
    build(site) {
      press(site, at(12, 5, 28));
      const bridge = stilts(site, at(21, 7, 38), 13);
      site.barrelSpots.pop();
      addMachine(site, 'generator', 24.5, 38);
      lookout(site, bridge, 'stone');
      lookout(site, room(site, pillbox(site, at(32, 7, 26)), BASTION), 'stone');
    },
  },
  // All that the glacier has taught.
  {
    name: m.auroraKeep,
    par: 7,
    missiles: { cluster: 2, drill: 2, fire: 1 },
    ground: '9 32, 11 36, 23 36, 24 33',
    enemies: 'G S B G! S B',
    barrels: 't',
    build(site) {
      lookout(site, canopy(site, at(13, 10, 36)), 'stone');
      powerhouse(site, eyrie(site, at(24, 7, 33), 9), 'stone');
      battlements(site, tower(site, arch(site, at(33, 6, 33), 5), 3, MASONRY, 1));
    },
  },
];
