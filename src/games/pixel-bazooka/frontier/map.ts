import { svg } from 'lit';
import type { MapLandmark, ModeMap } from '../../../element/dialogs/map/types.ts';
import type { AtlasFrame } from '../../../render/pixels/frames.ts';
import { PLAYER } from '../view/art/characters.ts';
import { sprite } from '../view/art/palette.ts';
import { BARRELS } from '../view/art/props.ts';
import { VEGETATION } from '../view/art/soil.ts';
import { LEVELS_PER_LANDSCAPE } from './level/choose.ts';
import type { Landscape } from './level/types.ts';
import { LEVEL_NAMES, mapMessages as m, PIECE_NAMES } from './messages/names.ts';
import { MISSILE_NAMES } from './messages/play.ts';
import { BOSS_ART } from './view/art/bosses.ts';
import { MACHINES } from './view/art/machines.ts';
import { WARHEAD_SPRITES } from './view/art/missiles.ts';
import { FIRST_LEVELS } from './view/battle.ts';
import { blocks, domes, peaks, ridge, scenery, sky, specks, spriteArt, sun } from './view/map-art.ts';

const STEEL = sprite('FFFFFFFF FwEEEwED FEKEEEKD FEEEEEED FEEEEEED FwEEEwED FEKEEEKD DDDDDDDD');
const RUBBER = sprite('tttsKvvw ttsKvvwt tsKvvwtt sKvvwttt Kvvwttts vvwtttsK vwtttsKv wtttsKvv');
const airship = BOSS_ART.airship.frames[0];

const props = (frames: AtlasFrame[]): ModeMap['regions'][number]['props'] =>
  frames.map((frame) => spriteArt(frame, 56));
const plantsOf = (landscape: Landscape): AtlasFrame[] => VEGETATION[landscape].plants;
const piece = (name: MapLandmark['name'], frame: AtlasFrame): MapLandmark => ({
  name,
  art: spriteArt(frame, 64),
});

const NIGHT = [sky('#141238', '#1c1a4c', '#2c2460', '#48306c', '#6c3c70'), specks('#fff', 0, 300, 50)];

export const map: ModeMap = {
  regions: [
    {
      name: m.canyon,
      summary: m.canyonSummary,
      lastLevel: LEVELS_PER_LANDSCAPE,
      colours: { ground: '#4a2238', accent: '#ffc078' },
      scenery: scenery(
        sky('#382c70', '#503478', '#743c78', '#984870', '#b85c64'),
        sun('#ffe0a0', 96, 320, 56),
        ridge('#8c3c58', blocks(420, 190, 7)),
        ridge('#6c2c48', blocks(500, 170, 9)),
        ridge('#4a2238', blocks(570, 110, 12)),
      ),
      props: props([...plantsOf('canyon'), BARRELS.tnt]),
    },
    {
      name: m.jungle,
      summary: m.jungleSummary,
      lastLevel: 2 * LEVELS_PER_LANDSCAPE,
      colours: { ground: '#0f3a30', accent: '#b0e85a' },
      scenery: scenery(
        sky('#145060', '#186068', '#207070', '#2c8074', '#3c9078'),
        sun('#f4ffd0', 300, 110, 28),
        ridge('#247060', domes(430, 270, 10)),
        ridge('#185844', domes(500, 170, 13)),
        ridge('#0f3a30', domes(560, 50, 5)),
      ),
      props: props(plantsOf('jungle').slice(1)),
    },
    {
      name: m.glacier,
      summary: m.glacierSummary,
      lastLevel: 3 * LEVELS_PER_LANDSCAPE,
      colours: { ground: '#16244e', accent: '#7fe3ff' },
      scenery: scenery(
        sky('#0c1238'),
        specks('#fff', 0, 360, 70),
        [0, 1, 2].map((row) => ridge('#40f0a8', (column) => 110 + row * 22 + 40 * Math.sin(column / 6), 0.1)),
        ridge('#142458', (column) => 180 + 40 * Math.sin(column / 6)),
        ridge('#3c5ca0', peaks(470, 240, 17)),
        ridge('#284484', peaks(530, 170, 13)),
        ridge('#16244e', peaks(580, 80, 7)),
      ),
      props: props([...plantsOf('glacier'), MACHINES.fan[0]]),
    },
    {
      name: m.foundry,
      summary: m.foundrySummary,
      lastLevel: 4 * LEVELS_PER_LANDSCAPE,
      colours: { ground: '#261c38', accent: '#ffa050' },
      scenery: scenery(
        sky('#241a3c', '#382448', '#542c50', '#783850', '#a04c50'),
        sun('#ffb070', 290, 280, 40),
        ridge('#583050', blocks(430, 220, 3)),
        ridge('#3c2444', blocks(480, 110, 6)),
        specks('#ffc860', 484, 560, 46),
        ridge('#261c38', blocks(580, 90, 8)),
      ),
      props: props([MACHINES.balloon[0], BARRELS.plain, MACHINES.generator[0]]),
    },
    {
      name: m.beyond,
      summary: m.beyondSummary,
      colours: { ground: '#181430', accent: '#d8c0ff' },
      scenery: scenery(
        NIGHT,
        sun('#f0f0ff', 90, 120, 24),
        ridge('#3c2c60', peaks(450, 200, 19)),
        ridge('#282048', blocks(510, 150, 5)),
        ridge('#181430', domes(580, 70, 11)),
      ),
      props: props([plantsOf('canyon')[0], BARRELS.tnt, plantsOf('jungle')[1], plantsOf('glacier')[0]]),
    },
  ],
  landmarks: {
    [FIRST_LEVELS.cluster]: piece(MISSILE_NAMES.cluster, WARHEAD_SPRITES.cluster),
    [FIRST_LEVELS.steel]: piece(PIECE_NAMES.steel, STEEL),
    [FIRST_LEVELS.drill]: piece(MISSILE_NAMES.drill, WARHEAD_SPRITES.drill),
    [FIRST_LEVELS.fire]: piece(MISSILE_NAMES.fire, WARHEAD_SPRITES.fire),
    [FIRST_LEVELS.rubber]: piece(PIECE_NAMES.rubber, RUBBER),
    [FIRST_LEVELS.juggernaut]: {
      name: LEVEL_NAMES.juggernaut,
      boss: true,
      art: spriteArt(BOSS_ART.juggernaut.frames[0], 100),
    },
    [FIRST_LEVELS.fan]: piece(PIECE_NAMES.fan, MACHINES.fan[0]),
    [FIRST_LEVELS.generator]: piece(PIECE_NAMES.generator, MACHINES.generator[0]),
    [FIRST_LEVELS.balloon]: piece(PIECE_NAMES.balloon, MACHINES.balloon[0]),
    [FIRST_LEVELS.airship]: { name: LEVEL_NAMES.thunderhead, boss: true, art: spriteArt(airship, 96) },
  },
  marker: spriteArt(PLAYER.heads[0], 84),
  ending: {
    title: m.endingTitle,
    text: m.ending,
    art: svg`<g transform="translate(0 -200)">${scenery(NIGHT, sun('#ffe0a0', 110, 350, 44), ridge('#3c2c60', blocks(400, 90, 4)))}</g>
      <g transform="translate(190 50) rotate(-22 90 90) scale(1.9)">${spriteArt(airship, 96)}</g>
      <g transform="translate(0 -200)">${scenery(ridge('#181430', domes(428, 24, 11)))}</g>
      <g transform="translate(50 150) scale(.7)">${spriteArt(PLAYER.heads[0], 84)}</g>`,
  },
};
