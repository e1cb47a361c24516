import type { MapLandmark, ModeMap } from '../../../../element/dialogs/map/types.ts';
import { helpMessages as help } from '../messages/help.ts';
import { mapMessages as m } from '../messages/map.ts';
import { playMessages as names } from '../messages/play.ts';
import { type Boss, LEVELS_IN_A_PLACE, type Place, PLACES } from '../rules/state.ts';
import * as art from './figures.ts';
import * as scenery from './scenery.ts';

const LOOKS = {
  fair: {
    scenery: scenery.fair,
    colours: { ground: '#2a0a26', accent: '#ffb347' },
    props: [art.tent, art.pumpkin, art.balloons],
  },
  manor: {
    scenery: scenery.manor,
    colours: { ground: '#12103a', accent: '#b4c0ff' },
    props: [art.candles, art.mirror],
  },
  wreck: {
    scenery: scenery.wreck,
    colours: { ground: '#04263a', accent: '#6ff0dc' },
    props: [art.anchor, art.jellyfish, art.chest],
  },
} satisfies Record<Place, unknown>;

const BOSSES = { king: art.king, lady: art.lady, kraken: art.kraken };

const boss = (kind: Boss['kind']): MapLandmark => ({ name: names[kind], boss: true, art: BOSSES[kind] });

export const map: ModeMap = {
  regions: PLACES.map((place, index) => ({
    name: names[place],
    summary: m[place],
    lastLevel: LEVELS_IN_A_PLACE * (index + 1),
    ...LOOKS[place],
  })),
  landmarks: {
    3: { name: help.bumperTitle, art: art.bumper },
    8: { name: help.bombTitle, art: art.bomb },
    15: boss('king'),
    30: boss('king'),
    31: { name: help.portalTitle, art: art.portal },
    37: { name: help.ghostTitle, art: art.ghost },
    45: boss('lady'),
    60: boss('lady'),
    61: { name: help.whirlpoolTitle, art: art.whirlpool },
    68: { name: m.tide, art: art.tide },
    75: boss('kraken'),
    90: boss('kraken'),
  },
  marker: art.wisp,
  ending: { title: m.endingTitle, text: m.endingText, art: scenery.ending },
};
