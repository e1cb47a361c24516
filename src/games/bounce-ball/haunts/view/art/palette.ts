export const WISP = 0xc8fff4;
export const EMBER = 0xffa53a;
export const IRON = 0x1b1626;
export const CANDY = 0xff3d6e;
export const FOAM = 0x7fe9ff;
export const SHEET = 0xf1ecff;
/** For each pair, which also has a sign of its own. */
export const PORTAL_COLOURS = [0x6dff9e, 0xff8af0];
export const WALL_COLOURS = { fair: 0xff8f2e, manor: 0x7f8dff, wreck: 0x1fd6c4 };
