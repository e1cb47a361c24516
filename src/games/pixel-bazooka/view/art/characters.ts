import type { AtlasFrame } from '../../../../render/pixels/frames.ts';
import { paint, pixelAt } from '../../../../render/pixels/picture.ts';
import type { Weapon } from '../../level/types.ts';
import { picture, sprite } from './palette.ts';

/** The parts of a character, which serve it on its feet and as a ragdoll. Enemies face left. */
export interface CharacterSprites {
  /** With its eyes open, and shut. */
  heads: AtlasFrame[];
  torso: AtlasFrame;
  arm: AtlasFrame;
  leg: AtlasFrame;
}

/** `@` marks the top of an eye and `#` a pupil, which both close. */
const heads = (text: string, skin = 'z', white = 'W'): AtlasFrame[] => [
  sprite(text.replaceAll('@', white).replaceAll('#', 'K').replaceAll('%', white)),
  sprite(text.replace(/[@#]/g, skin).replaceAll('%', 'K')),
];

export const PLAYER: CharacterSprites = {
  heads: heads(`
    ...qqqppo...
    ..qWWqpppo..
    .qWqqppppoo.
    .qqppvwwvvwv
    ppooobvvbbvb
    pppppppppppo
    .nbxyyyyyyx.
    .byyzz@#zz@#
    .xyyzz%Kzz%K
    ..xyzzzzzzzy
    ..xyyzzxxzy.
    ...xxyyyyx..`),
  torso: sprite(`
    .qWWqqqqp. qqpqqqppoo qppbpqppoo qpppbpppoo ppppvbpoon ppppppbonn .ppppooon. .bbbvwbaa. .ooooonnn. .ooo..onn.`),
  arm: sprite('qp qp po po po zy zy yx'),
  leg: sprite('poo poo pon pon oon 321 cba cba bba'),
};

const LEG = sprite('cbb cbb cba cba bba 321 221 211 111');
const ARM = sprite('ut ut ts ts zy zy zy yx');

export const ENEMIES: Record<Weapon, CharacterSprites> = {
  slingshot: {
    heads: heads(`
      ...d..c.b...
      ..cdcccbbb..
      .cccbbbbbba.
      .wvvuuuuuutu
      .vuuuuuuttst
      .zKzzzKKyyat
      .#@zz#@zyxy.
      .K%zzK%zyxx.
      zzzyyzzyyyx.
      .yyKKKKyyx..
      .yyyWyyyxx..
      ..xxxxxxx...`),
    torso: sprite(`
      .vuzzyutt. vvuuzuutts vuuuuuutts uttttttsss vuuuuuutts uttttttsss .uuuuutts. .aavvaaaa. .cbbbbbaa. .cbb..baa.`),
    arm: ARM,
    leg: LEG,
  },
  bow: {
    heads: heads(`
      .....uuttss.
      ...uuutttsss
      ..uuttttssr.
      .uuttttttsr.
      .trrrrrrtssr
      .rKyyyKKrtsr
      .#@zz#@zytsr
      .K%zzK%zytsr
      .zzzzzyyxssr
      vvvuuuuutsrr
      .uuuuuttssr.
      ..uttsssrr..`),
    torso: sprite(`
      .uvuuttss. uuttuttcbr uttttscbsr utttscbssr tttscbsssr ttscbsssrr .tcbsssrr. .aavvaaaa. .tttsssrr. .tts..srr.`),
    arm: ARM,
    leg: LEG,
  },
  gun: {
    heads: heads(`
      ..uuutttss..
      .uutttttsss.
      .utwvtttsssr
      .ttvuttsssr.
      23322222111.
      ..KxxxKKxxa.
      .#@zz#@zyya.
      .K%zzK%zyxy.
      zzzyyzzyyxx.
      bbbaabbayyx.
      a.yyyyyaxx..
      ..xxxxxxx...`),
    torso: sprite(`
      .vvWWtvvu. uuttWttssr uttvtttssr utttttwssr uttvttussr ttttttssrr .ttvtssrr. .WWvvCCBB. .2221111r. .222..111.`),
    arm: ARM,
    leg: LEG,
  },
};

const HELMET = `
  .....vuts...
  ...CCutBsr..
  ..CWWCCBBAr.
  .CWWCCCBBBA.
  .CWCCCCBBBA.
  CCCCCCBBBBAA
  K@KKK@KKBBAA
  K%KKK%KKBWAA
  CWCCCBBBBBAA
  .CKCKBKBBBA.
  .CKCKBKBBAA.
  ..BBBAAAAA..`;
const CUIRASS = `
  CWCAAAACBA WCCWWCBBBA CBWWCCBBAA .CWCtCBBA. .CCtttBBA. .BCCsBBAA. .ABBBBAAA. .bbvvbaaa. .CCBtsBBA. .CBA..BAA.`;

/** `scars` lies over `text`: black cracks, and the red that shows through holes. */
function cracked(text: string, scars: string): AtlasFrame {
  const whole = picture(text.replace(/[@%]/g, 'u'));
  const over = picture(scars);
  return sprite(paint(whole.width, whole.height, (x, y) => pixelAt(over, x, y) || pixelAt(whole, x, y)));
}

const KNIGHT: CharacterSprites = {
  heads: heads(HELMET, 'K', 'u'),
  torso: sprite(CUIRASS),
  arm: sprite('WB CB CA AA CB CA ts sr'),
  leg: sprite('CBA WBA CBA AAA WCB CBA CBA BBA BAA'),
};
const SPLIT_HELMET = cracked(
  HELMET,
  '.......... .....K.... ....KcbK.. ....KcbaK. ...K.KKaK. ..K....K.. ........KK .......... ......KK.. .....KzyK. ....KzzyxK',
);

/** By how much armour is left: cracked, then whole. */
export const ARMOURS: CharacterSprites[] = [
  {
    ...KNIGHT,
    heads: [SPLIT_HELMET, SPLIT_HELMET],
    torso: cracked(CUIRASS, '......Kut ..K...Kts ...KKK.Ks ..KuutK.. .KuttsK.. .KtssK.K. ..KKK...K'),
  },
  KNIGHT,
];

export const SHARDS = ['WWCC. CCBBA .BAA.', '.WCB WCBA CBA.', 'WCCBB .KBA. ..A..'].map(sprite);

/** At rest, and drawn to shoot. Each is held by its middle. */
export const WEAPON_SPRITES: Record<Weapon, AtlasFrame[]> = {
  slingshot: [
    'e...d...... dtttc...... d...c...... .d.c....... ..d........ ..c........ .zzy.ttuuu. .yyx.sstts. ..b........',
    'ettt....... d...ttt54.. dtttttt43.. .d.c....... ..d........ ..c........ .zzyzytuuu. .yyxyxstts. ..b........',
  ].map(sprite),
  bow: [
    `.....eW.... ....d.W.... ...d..W.... ...d..W.... ..d...W.... ..c...W.... ..zy..Wuuut ..yx..Wttss ..c...W....
     ...c..W.... ...c..W.... ....c.W.... .....bW....`,
    `......e.... ....dd.W... ...d...W... ...d....W.. ..d.....W.. W.c......W. CCzyeeeettz B.yx.....Wy ..c.....W..
     ...c....W.. ...c...W... ....cc.W... ......b....`,
  ].map(sprite),
  gun: [
    'C................ CWCCCCBBBB2dddc.. BBAAAddcc11ccbbcb A.....zy..K.zybba ......yx....yx...',
    'v..........B..... vwvCCCBBBB2dddc.. uuAAAddcc11ccbbcb u.....zy..K.zybba ......yx....yx...',
  ].map(sprite),
};

/** It turns about its middle. */
export const BAZOOKA = sprite(`
  ..................32q.........
  43................2.......5W54
  322FFmFFFFFFFFFFFFFFvKvFFF4543
  221FFFEEEEEEEEEEEEEFvKvEEE3332
  211EEEEEEEEEEEEEEEEEuKuEEE2221
  111DDDDDDDDDDDDDDDDDuKuDDD2211
  11................zzy.....1111
  ..............qqppzyx.........
  ..............ppoo11..........`);
