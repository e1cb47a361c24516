import { addHazard, battlements, lookout, parapet, room, tower } from '../../../level/building-parts.ts';
import { LEVEL_NAMES as m } from '../../messages/names.ts';
import {
  addBoss,
  addMachine,
  at,
  barrelSpot,
  BASTION,
  chimney,
  eyrie,
  MASONRY,
  pillbox,
  powerhouse,
  press,
  raft,
  TIMBER,
  trenches,
} from '../parts.ts';
import type { Plan } from './plan.ts';

export const FOUNDRY: Plan[] = [
  // Rafts over lava.
  {
    name: m.hotAir,
    par: 6,
    missiles: { cluster: 1, drill: 1, fire: 1 },
    ground: '10 33, 11.5 39, 31 39, 32 31',
    enemies: 'S B G! B S!',
    barrels: 'p',
    build(site) {
      addHazard(site, 'lava', at(10, 22, 36));
      parapet(site, raft(site, at(15, 5, 27), 'steel'), 'steel');
      parapet(site, raft(site, at(23, 6, 18), 'steel'), 'steel');
      lookout(site, room(site, pillbox(site, at(33, 6, 31)), MASONRY), 'stone');
    },
  },
  // Steel hangs overhead, and no shield stops that.
  {
    name: m.deadWeight,
    par: 10,
    missiles: { cluster: 1, drill: 2 },
    ground: '9 31, 12 36, 22 36, 23.5 33, 32 33, 33 29',
    enemies: 'S S B b G! S',
    barrels: '- t',
    powerUp: { kind: 'rapid', x: 96, y: 136 },
    build(site) {
      trenches(site, at(14, 8, 36), 'stone');
      raft(site, at(15, 7, 23), 'steel');
      lookout(site, room(site, at(24, 7, 33), TIMBER), 'wood');
      raft(site, at(25, 5, 14), 'steel');
      barrelSpot(site, 27.5, 14);
      lookout(site, pillbox(site, at(33, 7, 29)), 'stone');
      addMachine(site, 'generator', 37.5, 29);
    },
  },
  // Each chimney can be felled on the works behind it.
  {
    name: m.smokestacks,
    par: 8,
    wind: 2,
    missiles: { cluster: 2, drill: 1, fire: 1 },
    ground: '9 25, 12 36, 25 36, 26.5 34',
    enemies: 'S S B! G S B b',
    barrels: 't p - p',
    build(site) {
      chimney(site, 14, 36, 3);
      barrelSpot(site, 17.25, 36);
      lookout(site, press(site, room(site, at(19, 6, 36), BASTION)), 'stone');
      chimney(site, 28, 34, 5);
      lookout(site, tower(site, pillbox(site, at(33, 7, 34)), 2, MASONRY), 'stone');
    },
  },
  // A machine of each kind.
  {
    name: m.assemblyLine,
    par: 9,
    missiles: { cluster: 2, drill: 2, fire: 1 },
    ground: '9 32, 11 36, 20 36, 20.5 39, 23 39, 23.5 34, 31 34, 32 30',
    enemies: 'B S g! g B S b!',
    barrels: 'p',
    powerUp: { kind: 'shield', x: 104, y: 176 },
    build(site) {
      addHazard(site, 'lava', at(20, 4, 37));
      lookout(site, press(site, at(13, 6, 36)), 'rubber');
      powerhouse(site, eyrie(site, at(24, 7, 34), 8), 'stone');
      lookout(site, room(site, pillbox(site, at(33, 7, 30)), MASONRY), 'stone');
      parapet(site, raft(site, at(20, 5, 15), 'steel'), 'stone');
    },
  },
  // One generator flies, and the other stands at the foot of the keep.
  {
    name: m.furnace,
    par: 10,
    wind: -1,
    missiles: { cluster: 2, drill: 3, fire: 1 },
    ground: '9 28, 10.5 39, 13 39, 13.5 35, 19.5 35, 20 39, 25.5 39, 26 33',
    enemies: 'g B S! g B S b!',
    barrels: 'p',
    powerUp: { kind: 'explosive', x: 96, y: 152 },
    build(site) {
      addHazard(site, 'lava', at(9, 17, 36));
      lookout(site, pillbox(site, at(14, 5, 35)), 'stone');
      parapet(site, raft(site, at(20, 6, 20), 'steel'), 'stone');
      addMachine(site, 'generator', 24.5, 20);
      chimney(site, 26, 33, 2);
      addMachine(site, 'generator', 30, 33);
      lookout(site, tower(site, pillbox(site, at(32, 7, 33)), 2, BASTION), 'rubber');
    },
  },
  // Its envelope turns missiles away, and the generator shields it while it is near.
  {
    name: m.thunderhead,
    par: 11,
    missiles: { cluster: 2, drill: 2, fire: 2 },
    ground: '9 33, 11 36, 20 36, 20.5 39, 26 39, 26.5 34',
    enemies: 'B G',
    barrels: 't',
    powerUp: { kind: 'shield', x: 104, y: 192 },
    build(site) {
      addBoss(site, 'airship', 26, 17);
      addHazard(site, 'lava', at(20, 7, 37));
      battlements(site, room(site, at(13, 6, 36), MASONRY));
      powerhouse(site, pillbox(site, at(30, 6, 34)), 'steel');
    },
  },
];
