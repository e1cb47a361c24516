import { type Level, mirrored as m } from './level.ts';

/** Levels 1 to 30: wisps, bumpers, bombs and the Pumpkin King. */
export const fair: Level[] = [
  [4, 1, 16, '.oooooo./.w.w.w.'],
  [4, 7, 16, m('.ooo/.owo/..oo/...w')],
  // Bumpers.
  [5, 0, 16, '..W..W../......./......../......./......../...B'],
  [7, 6, 16, m('oWoo/o..W/..../..../..../..../..B')],
  [5, 1, 16, m('oooo/owoo/.o.w/..../..../...B')],
  [9, 13, 16, m('.ooo/..oo/...o/..../..../.B'), { reach: 128 }],
  [6, 8, 16, 'oooWoooW/oo..o../Wo....../o....../......../....B../......../.B'],
  // Bombs.
  [4, 33, 16, m('..ww/..wo/..oo/...b')],
  [6, 1, 32, m('wwho/hhoo/obow/o.oo')],
  [6, 1, 32, 'ohwwwwho/ohhhhho/ooboobo./.oo.oo./..o..o'],
  [6, 4, 32, m('wooo/owow/hhoo/.b.h/..../..../...B')],
  [5, 5, 32, m('ooWo/owoo/oo.b/o.../..../..B')],
  [6, 5, 32, 'wwooooow/woobooo/ooooowoo/oo...o./......../......./.B....B'],
  [11, 17, 32, m('oooo/oooo/.ooo/..o./..../B.../...B'), { reach: 256 }],
  [11, 24, 16, 'o..ooooo/.K.ooK./o..ooooo/obooo../.oo', { boss: ['king', 4] }],
  [7, 17, 32, m('owow/oooH/wwo./.o../..../...B')], // Big top
  [6, 8, 32, m('..ow/.ooo/.w.b/.o.o/..oo/...w/..../.B')], // Wheel
  [9, 8, 32, 'Wooooooo/.oowooo/...oooWo/....ooo/......ow/.B...../......../...B'], // Slide
  [7, 0, 32, m('woow/oHoo/oooo/.ob./..w./..../B')], // Mask
  [7, 3, 32, m('oWoo/oooW/o.o./w.o./..../..../..B.')], // Coconut shy
  [12, 14, 64, m('oooo/oooo/oHoo/.o.o/..../..B./..../B'), { reach: 512 }],
  [7, 3, 32, 'wohwwhow/oohbhoo/oo.oo.oo/ow.o.wo/......../......./.B....B'], // Booths
  [8, 12, 32, m('wooo/oobw/oooo/hwhh/.o.o/..../...B')], // Crackers
  [9, 11, 32, 'oowooWoo/ooooooo/Wo.oo.ow/o..b..o/...oo.../B.....B/......../...S'], // Swings
  [8, 22, 32, m('Woow/oooo/.oBo/.o.o/.w../..../..../..B')], // Juggler
  [5, 10, 64, m('owow/oooo/boow/ooHo/.o../..../.B')], // Lanterns
  [9, 9, 64, 'wooowoow/oowoboo/ooooooow/s...ooo/.....oo./......./..B'], // Ghost train
  [12, 17, 64, m('oooo/oooo/oooo/h.oh/..../.B../..../...B'), { reach: 512 }],
  [9, 12, 64, m('wowo/oooW/obo./woo./ho../..../...B/B')], // Carousel
  [13, 28, 32, 'o..ooooo/.K.KoKo/o..ooooo/obooooo/......../......./......../B.....B', { boss: ['king', 6] }],
];
