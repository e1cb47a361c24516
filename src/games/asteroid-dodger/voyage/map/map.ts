import { svg } from 'lit';
import type { ModeMap } from '../../../../element/dialogs/map/types.ts';
import { paintRock } from '../../view/art/rocks.ts';
import { SHIP_PICTURE } from '../../view/art/sprites.ts';
import { mapMessages as m } from '../messages/map.ts';
import { placeMessages } from '../messages/places.ts';
import { LEGS_A_SECTOR, TOUR_LEVEL } from '../rules/route.ts';
import { ICE, IRON } from '../view/art/colours.ts';
import { paintBlackHole, paintJelly, paintStalker, paintSun, paintWell } from '../view/art/painters.ts';
import { paintDreadnought, paintGreatComet } from '../view/art/set-pieces.ts';
import { GEM_PICTURE, ICE_PICTURE, MINE_PICTURES, STAR_PICTURE } from '../view/art/sprites.ts';
import { SECTOR_NAMES, SET_PIECE_NAMES } from '../view/place-names.ts';
import { pixelArt } from './pixel-art.ts';
import { SCENERY } from './scenery.ts';

const SECTORS = [
  {
    summary: m.homeBelt,
    colours: { ground: '#0d1338', accent: '#8fb8ff' },
    props: [paintRock(4, 0), GEM_PICTURE, paintRock(6, 1)],
    setPiece: svg`${pixelArt(paintRock(5, 0), 62, 26, 44)}${pixelArt(paintRock(5, 3), 62, 76, 58)}`,
  },
  {
    summary: m.iceRings,
    colours: { ground: '#081830', accent: '#6eeaf7' },
    props: [ICE_PICTURE, paintRock(5, 1, ICE)],
    setPiece: pixelArt(paintGreatComet(0), 150, 50, 58),
  },
  {
    summary: m.wreckYard,
    colours: { ground: '#1a1418', accent: '#e0c080' },
    props: [MINE_PICTURES[1], paintRock(6, 2, IRON)],
    setPiece: pixelArt(paintDreadnought('e'), 92),
  },
  {
    summary: m.corona,
    colours: { ground: '#260a16', accent: '#ffb060' },
    props: [paintSun(7, 0), paintRock(4, 2)],
    setPiece: pixelArt(paintSun(17, 0), 92),
  },
  {
    summary: m.livingNebula,
    colours: { ground: '#061c24', accent: '#7af0c0' },
    props: [paintJelly(8, 0), paintStalker(true)],
    setPiece: pixelArt(paintJelly(24, 0), 80),
  },
  {
    summary: m.eventHorizon,
    colours: { ground: '#0b0620', accent: '#e0a0f0' },
    props: [paintWell(0), paintRock(4, 1, IRON)],
    setPiece: pixelArt(paintBlackHole(13, 0), 96),
  },
];

const lastLevelOf = (sector: number): number => (sector + 1) * LEGS_A_SECTOR;

export const map: ModeMap = {
  regions: [
    ...SECTORS.map(({ summary, colours, props }, sector) => ({
      name: SECTOR_NAMES[sector],
      summary,
      lastLevel: lastLevelOf(sector),
      colours,
      scenery: SCENERY[sector],
      // All at one scale, as in the game.
      props: props.map((picture) =>
        pixelArt(picture, Math.min(96, 3 * Math.max(picture.width, picture.height))),
      ),
    })),
    {
      name: placeMessages.grandTour,
      summary: m.grandTour,
      lastLevel: TOUR_LEVEL,
      colours: { ground: '#0a0920', accent: '#ffc23c' },
      scenery: SCENERY[SECTORS.length],
    },
  ],
  landmarks: {
    ...Object.fromEntries(
      SECTORS.map(({ setPiece }, sector) => [
        lastLevelOf(sector),
        { name: SET_PIECE_NAMES[sector], boss: true, art: setPiece },
      ]),
    ),
    [TOUR_LEVEL]: { name: placeMessages.grandTour, boss: true, art: pixelArt(STAR_PICTURE, 56) },
  },
  marker: pixelArt(SHIP_PICTURE, 84),
  ending: {
    title: m.endingTitle,
    text: m.endingText,
    art: svg`<path d="M0 0h400v240H0z" fill="#0d1338"/><g transform="translate(0 -360)">${SCENERY[0]}</g>
      <g transform="rotate(-115 270 100)">${pixelArt(SHIP_PICTURE, 64, 270, 100)}
      <path d="M262 134h16v20h-4v30h-8v-30h-4z" fill="#ffc23c"/></g>`,
  },
};
