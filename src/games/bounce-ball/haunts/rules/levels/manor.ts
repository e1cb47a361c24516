import { type Level, mirrored as m } from './level.ts';

/** Levels 31 to 60: portals, ghost balls and the Grey Lady. */
export const manor: Level[] = [
  // Portals.
  [6, 2, 16, '.wowow../......./......../..P..../......../HHHHHHH/......../....P'],
  [7, 4, 32, 'owoHoooo/w.wHowo/...H.oo./...H.../.P.H..../HHH..../......../....P'],
  [7, 11, 32, m('wooH/.w.H/...H/.P.H/..../HHHH/..../..P')], // Two wings
  [8, 17, 32, 'owoowowo/oo...oo/w......w/...P.../......../.HHHHH./......../.P'],
  [6, 16, 32, 'oooHwoww/owoH.b./oo.H..../o..H.P./...H..../...HHHH/......../..P'],
  [11, 5, 64, m('oooo/ooo./.o../..../.P../..HH/..../..P'), { reach: 256 }],
  // Ghost balls.
  [4, 0, 32, m('.w.w/.ooo/.ooo/..oo'), { ghosts: 1 }],
  [7, 1, 32, m('wowo/oooo/oooo/.ooo/..oo'), { ghosts: 2 }],
  [7, 2, 32, m('wwoo/obow/oooo/oooo/.o.o'), { ghosts: 3 }],
  [7, 20, 32, m('owow/oooo/oHoo/.ooo/..ow/...o'), { ghosts: 3 }], // Chandelier
  [8, 7, 32, 'wooowooo/oowoooW/oooooooo/ooo..../oo....../o...B', { ghosts: 3 }], // Staircase
  [9, 1, 32, 'wowoHoow/ooooHoo/....Howo/.P..Hoo/....H.o./HHHH.../......../.....P', { ghosts: 4 }],
  [11, 37, 32, m('oWow/woow/oooo/.o.o/..../..../..B'), { ghosts: 3 }],
  [11, 6, 64, m('oooo/oooo/oooo/.oo./..../...B'), { reach: 512, ghosts: 3 }],
  [9, 23, 16, 'o..oo..o/.K.o.K./...oo.../......./......../...P.../......../.....P', { boss: ['lady', 5] }],
  [9, 18, 32, 'owwooowo/oo...oo/wo....ow/o..P..o/o......o/hhHHHhh/......../...P'], // Hall
  [14, 2, 64, m('woow/oobo/wooo/hhoo/..ow/...o'), { ghosts: 4 }], // Portrait
  [11, 18, 32, m('wowH/ow.H/w..H/..PH/..../HHH./..../.P'), { ghosts: 4 }], // Alcoves
  [9, 5, 32, 'oWooowoo/o..oooo/...Howoo/.P.Hoob/...H.wo./HH...../......B./..P'], // Library
  [9, 4, 64, m('wowo/ooow/owoo/oSoo/o.wo/...o'), { ghosts: 3 }], // Organ
  [14, 12, 64, 'oooooooo/ooooooo/oo....oo/...P.../......../.HHHHH./......../P....B', { reach: 512 }],
  [8, 3, 64, 'wooHHoow/owoHowo/oo.HH.oo/b..H..b/.P....Q./..HHH../......../.Q...P'], // Crossed stairs
  [9, 13, 64, m('wowo/ooow/oboo/oooo/w.hh/..../...B'), { ghosts: 4 }], // Ballroom
  [10, 17, 64, 'owoowooW/ooboooo/wo...ooo/o....ow/...P..../.HHHH../......B./.P', { ghosts: 5 }], // Attic
  [9, 2, 64, m('Wooo/oowo/Hooo/.owo/..oo/..../.B'), { ghosts: 3 }], // Clock
  [10, 2, 64, 'woowHwoo/oooHoow/w...Hooo/.P.Hobo/....Hoow/HHH..o./......../..P', { ghosts: 5 }], // Cellar
  [9, 0, 64, m('owow/wooo/ooo./oo../w..P/.HH./..../.P'), { ghosts: 4 }], // Gallery
  [12, 20, 64, m('oooo/oooo/oHoo/oooo/.o../..../...B'), { reach: 512, ghosts: 3 }],
  [11, 10, 64, 'wooWoowo/owoooob/ooo..oow/w.....o/...P..../hHHH.Hh/......../.B..P', { ghosts: 4 }], // Tower
  [
    13,
    3,
    32,
    'o......o/.K.K.K./o......o/ooooooo/......../.P...Q./...HH.../......./..Q..P',
    { boss: ['lady', 7], ghosts: 4 },
  ],
];
