import { addBlock, addHazard, gable, lookout, parapet, room, stilts } from '../../../level/building-parts.ts';
import { LEVEL_NAMES as m } from '../../messages/names.ts';
import {
  addBoss,
  at,
  barrelSpot,
  board,
  canopy,
  inset,
  MASONRY,
  pagoda,
  pillbox,
  steps,
  TIMBER,
} from '../parts.ts';
import type { Plan } from './plan.ts';

export const JUNGLE: Plan[] = [
  // Huts that touch, so that fire runs through them all.
  {
    name: m.tinderVillage,
    par: 2,
    missiles: { fire: 2 },
    ground: '10 34, 12 38, 38.5 38, 40 34',
    enemies: 'S S b S',
    build(site) {
      addHazard(site, 'water', at(10, 30, 36));
      gable(site, room(site, stilts(site, at(15, 7, 38), 4), TIMBER), 'wood');
      lookout(site, room(site, stilts(site, at(22, 7, 38), 9), TIMBER), 'wood');
      gable(site, room(site, stilts(site, stilts(site, at(29, 7, 38), 9), 10), TIMBER, 1), 'wood');
    },
  },
  // A stone screen keeps flat shots off a tall wooden tower.
  {
    name: m.monkeyPagoda,
    par: 5,
    missiles: { cluster: 1, fire: 1 },
    ground: '9 35, 14 34, 25 34, 27 33',
    enemies: 'B S S b S B',
    barrels: '- - t',
    powerUp: { kind: 'rapid', x: 128, y: 144 },
    build(site) {
      lookout(site, room(site, at(16, 7, 34), MASONRY), 'stone');
      pagoda(site, inset(steps(site, at(29, 9, 33), 1), 1), 4);
    },
  },
  // Shelters that are open only at the back.
  {
    name: m.rubberGrove,
    par: 3,
    missiles: { cluster: 1, drill: 1 },
    ground: '9 31, 12 36, 26 36, 28 26',
    enemies: 'b s g',
    build(site) {
      lookout(site, canopy(site, at(15, 10, 36)), 'wood');
      canopy(site, at(29, 10, 26));
    },
  },
  // Powder under the steps.
  {
    name: m.sunTemple,
    par: 7,
    missiles: { cluster: 1, drill: 2, fire: 1 },
    ground: '9 33, 10 38, 13 38, 14 35',
    enemies: 'G S B b! S',
    barrels: 'p p',
    build(site) {
      addHazard(site, 'water', at(9, 5, 36));
      lookout(site, pillbox(site, at(15, 6, 35)), 'wood');
      const terrace = steps(site, at(23, 17, 35), 4);
      const roof = room(site, room(site, inset(terrace, 1), MASONRY, 1), MASONRY);
      lookout(site, steps(site, roof, 1), 'stone');
    },
  },
  // Rubber screens in front, to burn, to lob over, or to bank off the ceiling.
  {
    name: m.ricochetFalls,
    par: 6,
    wind: -1,
    missiles: { drill: 1, fire: 2 },
    ground: '9 30, 11 38, 15 38, 16 34, 26 34, 27.5 27',
    enemies: 'S B G S b!',
    barrels: 'p t',
    powerUp: { kind: 'shield', x: 104, y: 152 },
    build(site) {
      addHazard(site, 'water', at(9, 7, 35));
      board(site, 17, 34, 3);
      lookout(site, room(site, at(19, 6, 34), MASONRY), 'rubber');
      gable(site, room(site, room(site, canopy(site, at(29, 11, 27)), MASONRY), TIMBER), 'wood');
    },
  },
  // Its boiler is at the back. The board and the ledge of barrels both reach it.
  {
    name: m.juggernaut,
    par: 7,
    missiles: { cluster: 2, drill: 2, fire: 1 },
    ground: '9 31, 12 35, 34.5 35, 35.5 26',
    enemies: 'b',
    barrels: 't p',
    powerUp: { kind: 'explosive', x: 112, y: 160 },
    build(site) {
      addBoss(site, 'juggernaut', 24, 35);
      board(site, 34, 35, 10);
      addBlock(site, 'wood', [25, 19, 5, 1], 'fixed');
      addBlock(site, 'wood', [30, 19, 7, 1], 'fixed');
      addBlock(site, 'wood', [36, 20, 1, 6], 'fixed');
      barrelSpot(site, 26.25, 19);
      barrelSpot(site, 28.5, 19);
      parapet(site, at(33, 4, 19), 'wood');
    },
  },
];
