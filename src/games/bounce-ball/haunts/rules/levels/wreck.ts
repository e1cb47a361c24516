import { type Level, mirrored as m } from './level.ts';

/** Levels 61 to 90: whirlpools, the tide and the Kraken. */
export const wreck: Level[] = [
  // Whirlpools.
  [5, 3, 32, '....owow/.....w./......../......./......../.....HH/...)'],
  [8, 14, 32, m('wooo/ow.w/..../..../...H/..../.)')], // Hull
  [8, 23, 32, 'wowoooo./oowoo../w.o...../......./......../HHH.(..'],
  [7, 10, 32, m('owoo/ooow/w.oo/..../..../...H/.(')], // Anchor
  [8, 14, 32, 'oooWooow/owoooWo/.oo..oo./......./......../......./..)...B'],
  [10, 2, 64, m('wwhw/hhoo/obow/oo.o/..../..../..../...)')], // Powder store
  [15, 10, 64, m('oooo/oooo/oooo/..o./..../...B/.)'), { reach: 512 }],
  // The tide.
  [9, 9, 32, m('woo./ow../w.../..../..../HH../..../...)'), { tidal: true }],
  [10, 0, 32, m('owoo/ooow/.woo/..../..../...H/.)'), { tidal: true }],
  [12, 11, 64, m('wowo/ooow/owoo/.ooo/..w./..../..../...('), { ghosts: 4 }], // Jellyfish
  [10, 10, 64, 'wowHoowo/oo.Howo/w..H.oow/.P.H..o/...H..../HHH..../.....)../..P', { tidal: true }], // Cabin
  [11, 15, 64, m('wowo/ooow/Hwoo/.ow./..../..../.(')], // Crab
  [10, 7, 64, 'Wooowooo/oowoooW/ooo..ooo/.w...o./......../...B.../......../.)...(', { tidal: true }],
  [17, 13, 64, m('oooo/oooo/ooHo/.o../..../..../B.../...)'), { reach: 512, tidal: true, ghosts: 4 }],
  [15, 14, 32, 'o..oo..o/.K.o.K./o..oo..o/......./......../...B.../.)....(', { boss: ['kraken', 5] }],
  [10, 6, 64, m('wooo/owow/oooo/w.oh/o.../..../..../...)'), { tidal: true }], // Kelp
  [10, 20, 64, 'ooowoowo/woooobo/oowo.ooo/.ooo..w/..wo..../......./.(...HH'], // Figurehead
  [11, 17, 64, m('wowH/oooH/wo.H/...H/.P../HH../..../..P/.)'), { ghosts: 5 }], // Portholes
  [10, 4, 64, m('woWo/ooow/owoo/wo.o/..../..../...B/.)'), { tidal: true }], // Pearls
  [13, 15, 64, 'woowooow/ooooboo/owooowoo/HHooooH/...wo.../......./......../..(..)', { ghosts: 4 }], // Keel
  [14, 10, 64, m('oooo/oooo/oooo/.h.o/..../.B../..../...('), { reach: 512, tidal: true }],
  [10, 3, 64, 'owooWoow/ooboooo/wo...owo/o....oo/...P...w/.HHH.../.....(../.P', { tidal: true, ghosts: 5 }], // Hold
  [11, 4, 64, m('woow/owoo/ooSo/wooo/.o.w/..../..../.)'), { ghosts: 4 }], // Ribs
  [13, 4, 64, 'oWooowoo/oooboow/woooooo./oowoo../ooo...../w...B../......../...)', { tidal: true }], // Reef
  [13, 8, 64, m('owow/oooo/wHob/oooo/.w.o/..../..../...('), { tidal: true, ghosts: 5 }], // Skull
  [12, 35, 64, 'wowHwoow/owoHooo/wo.H.owo/o..H..w/.P....Q./.HHH.../.....)../Q.P', { ghosts: 4 }], // Two decks
  [12, 2, 64, m('Woow/oooo/owoo/ooho/w..o/..../..B./)'), { ghosts: 4 }], // Trident
  [16, 5, 64, m('oooo/oooo/oooo/oHoo/..o./..../...B/.('), { reach: 512, tidal: true }],
  [11, 12, 64, m('wowo/ooow/owoo/ooow/.wh./..../..../.).B'), { tidal: true, ghosts: 5 }], // Maelstrom
  [
    17,
    1,
    64,
    'o..ooooo/.K.K.Ko/o..ooooo/ooooooo/......../..B.B../......../.)...(',
    { boss: ['kraken', 4], tidal: true, ghosts: 4 },
  ],
];
