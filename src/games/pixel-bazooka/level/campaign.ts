import { parseLevel } from './parse.ts';
import type { Level } from './types.ts';

/** The campaign, in the format that the editor writes. */
const CAMPAIGN = [
  // Five guards on three floors, and barrels to learn on.
  `bazooka-level 1 name The_Old_Fort theme meadow par 4
ground 0 280 320 280
wall stone 136 240 72 40, 208 240 104 40, 256 192 56 40, 256 144 56 40
block stone solid 136 264 16 16, 200 264 16 16, 256 264 16 16, 304 256 8 24, 304 240 8 16, 152 216 8 16
  256 208 16 24, 304 192 8 40, 256 192 16 16, 256 168 8 16, 304 144 8 40, 248 136 72 8, 248 128 16 8
  280 128 8 8, 304 128 16 8
block wood solid 136 232 72 8, 208 232 104 8, 256 184 56 8
block stone window 136 240 16 24, 200 240 16 24, 256 240 16 24, 256 144 8 24
barrel tnt 246 280 200 232
barrel plain 112 280 188 280 288 232
enemy bare slingshot peek 160 280
enemy armoured bow peek 223 280 280 280
enemy armoured slingshot peek 168 232
enemy bare slingshot peek 271 184 end`,

  // Watchtowers on stilts: shoot the legs. The shield.
  `bazooka-level 1 name Timber theme meadow par 5
ground 0 280 176 280 192 272 240 272 256 264 320 264
wall wood 192 144 48 40, 264 72 48 40
block wood solid 96 264 8 16, 120 240 8 40, 160 240 8 40, 192 232 8 40, 232 232 8 40, 264 224 8 40
  304 224 8 40, 120 232 48 8, 120 216 8 16, 192 224 48 8, 192 192 8 32, 232 192 8 32, 264 216 48 8
  264 176 8 40, 304 176 8 40, 192 184 48 8, 192 168 8 16, 232 144 8 40, 264 168 48 8, 264 120 8 48
  304 120 8 48, 184 136 64 8, 192 128 48 8, 200 120 32 8, 208 112 16 8, 264 112 48 8, 264 96 8 16
  304 72 8 40, 256 64 64 8, 264 56 48 8, 272 48 32 8, 280 40 16 8
block wood window 192 144 8 24, 264 72 8 24
barrel tnt 216 272 288 264
barrel plain 144 280 295 112
enemy bare slingshot peek 135 232
enemy armoured slingshot peek 207 184
enemy bare bow peek 279 112
enemy bare slingshot peek 111 280
power-up shield 120 176 end`,

  // A line of barrels leads to the magazine. Explosive rounds.
  `bazooka-level 1 name Powder_Trail theme desert par 4
ground 0 280 320 280
wall stone 192 240 64 40, 256 240 64 40, 256 184 64 40
block stone solid 192 264 16 16, 248 264 8 16, 256 264 16 16, 312 240 8 40, 192 232 64 8, 256 232 64 8
  192 224 64 8, 256 224 64 8, 200 208 8 16, 256 208 16 16, 312 184 8 40, 256 176 64 8, 256 168 64 8
  256 152 8 16, 312 152 8 16
block stone window 192 240 16 24, 248 240 8 24, 256 240 16 24, 256 184 16 24
barrel tnt 239 280
barrel plain 120 280 148 280 176 280 240 224 303 280
enemy armoured bow peek 215 280
enemy bare slingshot peek 215 224
enemy armoured bow peek 279 280 279 224
enemy bare slingshot peek 271 168
power-up explosive 136 176 end`,

  // Armour does not float. Water.
  `bazooka-level 1 name Toll_Bridge theme meadow par 5
ground 0 280 88 280 104 312 256 312 260 240 320 240
wall stone 264 200 48 40, 264 152 48 40, 264 104 48 40
wall wood 200 200 48 40
block stone solid 104 280 16 32, 176 280 16 32, 248 280 8 32, 264 224 8 16, 304 200 8 40, 264 192 48 8
  264 176 8 16, 304 152 8 40, 264 144 48 8, 264 128 8 16, 304 104 8 40, 256 96 64 8, 256 88 16 8
  280 88 16 8, 304 88 16 8
block wood solid 104 248 16 32, 176 248 16 32, 248 248 8 32, 104 240 80 8, 184 240 72 8, 112 224 8 16
  200 224 8 16, 240 200 8 40, 200 192 48 8, 208 184 32 8, 216 176 16 8
block stone window 264 200 8 24, 264 152 8 24, 264 104 8 24
block wood window 200 200 8 24
barrel tnt 295 192
barrel plain 148 240 231 240
enemy armoured slingshot peek 127 240
enemy armoured slingshot stand 176 240
enemy armoured bow peek 215 240
enemy armoured slingshot peek 279 192
enemy bare bow peek 279 144
hazard water 88 288 176 end`,

  // Tons of stone on wooden props. Rapid fire.
  `bazooka-level 1 name Heavy_Heads theme snow par 5
ground 0 280 184 280 196 232 252 232 260 184 320 184
wall wood 120 240 56 40, 200 192 48 40, 264 144 48 40
block stone solid 88 264 8 16, 120 216 24 16, 152 216 24 16, 128 208 40 8, 200 160 24 24, 224 160 24 24
  208 144 32 16, 264 120 48 16, 264 104 8 16, 304 104 8 16
block wood solid 120 264 8 16, 168 240 8 40, 112 232 72 8, 200 216 8 16, 240 192 8 40, 200 184 48 8
  264 168 8 16, 304 144 8 40, 264 136 48 8
block wood window 120 240 8 24, 200 192 8 24, 264 144 8 24
barrel tnt 295 184
barrel plain 159 280
enemy armoured slingshot peek 135 280 215 232 279 184
enemy bare bow peek 279 120
enemy bare slingshot peek 103 280
power-up rapid 144 144 end`,

  // Guns on three terraces.
  `bazooka-level 1 name Pillbox_Hill theme desert par 7
ground 0 280 172 280 180 224 244 224 252 160 320 160
wall stone 112 240 56 40, 184 184 56 40, 256 120 64 40
block stone solid 112 264 16 16, 160 240 8 40, 112 232 56 8, 184 208 16 16, 232 184 8 40, 184 176 56 8
  256 144 16 16, 312 120 8 40, 256 112 64 8, 256 104 64 8, 264 88 8 16, 304 88 8 16
block wood solid 144 216 8 16, 184 160 8 16, 232 160 8 16
block stone window 112 240 16 24, 184 184 16 24, 256 120 16 24
barrel tnt 223 224
barrel plain 151 280
enemy armoured gun peek 135 280
enemy bare slingshot peek 159 232
enemy armoured bow peek 207 224
enemy bare gun peek 199 176
enemy armoured bow peek 279 160
enemy armoured gun peek 279 104
power-up shield 104 184 end`,

  // Sentries on tall stones that topple into one another. Spikes.
  `bazooka-level 1 name Dominoes theme dusk par 6
ground 0 280 132 280 136 296 152 296 156 280 172 280 176 296 192 296 196 280 212 280 216 296 244 296 248 280 320 280
wall stone 256 240 56 40, 256 192 56 40
wall wood 256 96 56 40
block stone solid 120 216 8 64, 160 184 8 96, 200 152 8 128, 256 264 16 16, 304 240 8 40, 256 232 56 8
  256 216 16 16, 304 192 8 40, 256 184 56 8
block wood solid 88 264 8 16, 112 208 24 8, 152 176 24 8, 256 144 8 40, 304 144 8 40, 192 144 24 8
  256 136 56 8, 256 120 8 16, 304 96 8 40, 248 88 72 8, 248 72 8 16, 312 72 8 16
block stone window 256 240 16 24, 256 192 16 24
block wood window 256 96 8 24
barrel tnt 295 280
barrel plain 284 184
enemy bare slingshot peek 103 280
enemy armoured slingshot stand 124 208
enemy armoured bow stand 164 176
enemy armoured gun stand 204 144
enemy armoured bow peek 271 136 263 88
power-up explosive 136 104
hazard spikes 132 288 24 172 288 24 212 288 36 end`,

  // A headwind bends every lob, and the powder lies behind the wall.
  `bazooka-level 1 name Gale_Keep theme snow par 8 wind -3
ground 0 280 72 280 80 304 104 304 112 280 320 280
wall stone 160 240 72 40, 176 192 56 40, 176 144 56 40, 256 240 64 40, 256 192 64 40, 256 144 64 40
  256 96 56 40
block stone solid 120 256 24 24, 160 240 16 40, 216 240 16 40, 256 256 24 24, 296 256 24 24, 120 232 24 24
  256 240 24 16, 296 240 24 16, 160 232 72 8, 256 232 64 8, 112 224 40 8, 176 216 16 16, 224 192 8 40
  256 216 16 16, 312 192 8 40, 112 208 8 16, 176 184 56 8, 256 184 64 8, 176 168 8 16, 224 144 8 40
  256 168 16 16, 312 144 8 40, 256 136 64 8, 256 120 8 16, 304 96 8 40, 248 88 72 8, 248 72 8 16
  312 72 8 16
block wood solid 176 136 56 8, 184 128 40 8, 192 120 24 8, 200 112 8 8
block stone window 176 192 16 24, 256 192 16 24, 176 144 8 24, 256 144 16 24, 256 96 8 24
barrel tnt 196 280
barrel plain 288 280
enemy armoured bow peek 127 224
enemy armoured slingshot peek 199 232
enemy armoured bow peek 191 184
enemy armoured slingshot peek 271 136
enemy armoured bow peek 263 88
enemy bare slingshot stand 292 88
power-up rapid 208 72
hazard water 72 288 40 end`,

  // Slingers behind an earthwork, and a powder store over their heads. Volleys.
  `bazooka-level 1 name The_Dugout theme dusk par 9
ground 0 280 88 280 112 240 140 240 156 288 252 288 260 216 320 216
wall stone 264 176 56 40, 264 128 56 40
block stone solid 264 200 16 16, 312 176 8 40, 264 168 56 8, 264 152 16 16, 312 128 8 40, 264 120 56 8
  264 112 56 8, 264 96 8 16, 312 96 8 16
block wood solid 192 272 8 16, 216 240 8 48, 240 240 8 48, 112 224 8 16, 208 232 48 8
block stone window 264 176 16 24, 264 128 16 24
barrel tnt 220 232
barrel plain 232 288
enemy armoured bow peek 127 240
enemy armoured slingshot volley 180 288 207 288
enemy armoured bow volley 287 216
enemy armoured gun peek 287 168
enemy armoured slingshot volley 279 112
enemy bare bow stand 297 112
power-up shield 176 136 end`,

  // Two decks over lava, which burns what falls in.
  `bazooka-level 1 name Cinder_Viaduct theme volcano par 8
ground 0 280 80 280 96 312 248 312 256 248 320 248
wall stone 168 208 80 40, 256 208 64 40, 256 160 64 40, 256 112 64 40, 256 64 56 40
block stone solid 104 280 16 32, 168 280 16 32, 232 280 16 32, 104 256 16 24, 168 256 16 24, 232 256 16 24
  176 248 72 8, 96 232 8 16, 168 232 16 16, 232 208 16 40, 256 232 16 16, 312 208 8 40, 160 200 88 8
  256 200 64 8, 160 184 8 16, 256 184 16 16, 312 160 8 40, 256 152 64 8, 256 136 16 16, 312 112 8 40
  256 104 64 8, 256 88 8 16, 304 64 8 40, 248 56 72 8, 248 40 8 16, 312 40 8 16
block wood solid 96 248 80 8, 208 184 8 16
block stone window 168 208 16 24, 256 208 16 24, 256 160 16 24, 256 112 16 24, 256 64 8 24
barrel tnt 303 248
barrel plain 136 248
enemy armoured bow peek 111 248
enemy armoured slingshot stand 156 248
enemy armoured bow volley 191 248
enemy armoured gun peek 175 200
enemy armoured slingshot volley 223 200
enemy armoured bow peek 279 152
enemy armoured bow volley 271 104
enemy armoured bow peek 263 56
power-up explosive 120 144
hazard lava 80 292 176 end`,

  // Nests on bolted ledges, which stay up when their masts fall. A tailwind.
  `bazooka-level 1 name The_Eyrie theme snow par 9 wind 2
ground 0 280 88 280 92 296 308 296 312 280 320 280
wall stone 264 64 56 40
wall wood 192 112 56 40
block stone fixed 120 208 56 8, 192 152 56 8, 256 104 64 8
block wood fixed 104 272 40 8, 160 272 40 8, 232 240 40 8, 184 200 32 8
block stone solid 144 256 16 40, 216 248 16 48, 288 248 16 48, 216 200 16 48, 288 200 16 48, 288 152 16 48
  264 88 16 16, 312 64 8 40, 264 56 56 8, 264 40 8 16, 312 40 8 16
block wood solid 104 256 8 16, 144 216 16 40, 120 192 8 16, 168 192 8 16, 184 184 8 16, 216 160 16 40
  192 136 8 16, 240 112 8 40, 288 112 16 40, 192 104 56 8, 200 96 40 8, 208 88 24 8, 216 80 8 8
block stone window 264 64 16 24
block wood window 192 112 8 24
barrel tnt 252 240
barrel plain 303 104 184 272
enemy armoured gun peek 119 272
enemy armoured bow volley 135 208
enemy armoured slingshot stand 156 208
enemy armoured slingshot peek 199 200
enemy armoured gun peek 207 152
enemy armoured slingshot volley 287 104
enemy armoured bow peek 279 56
power-up shield 88 184
power-up rapid 160 96
hazard spikes 88 288 224 end`,

  // Ten guards, and everything at once.
  `bazooka-level 1 name The_Iron_Citadel theme volcano par 10 wind -1
ground 0 280 72 280 80 304 100 304 108 280 320 280
wall stone 112 240 56 40, 168 240 72 40, 176 192 64 40, 176 144 64 40, 248 240 72 40, 248 192 72 40
  248 144 72 40, 248 96 72 40, 256 48 56 40
block stone fixed 216 88 32 8
block stone solid 112 264 16 16, 160 264 8 16, 168 264 16 16, 232 264 8 16, 248 264 16 16, 312 240 8 40
  112 232 56 8, 168 232 72 8, 248 232 72 8, 112 216 8 16, 160 216 8 16, 176 216 16 16, 232 192 8 40
  248 216 16 16, 312 192 8 40, 176 184 64 8, 248 184 72 8, 176 168 16 16, 232 144 8 40, 248 168 16 16
  312 144 8 40, 176 136 64 8, 248 136 72 8, 176 120 8 16, 232 120 8 16, 248 120 16 16, 312 96 8 40
  248 88 72 8, 256 72 8 16, 304 48 8 40, 248 40 72 8, 248 32 16 8, 272 32 16 8, 296 32 16 8
block stone window 112 240 16 24, 160 240 8 24, 168 240 16 24, 232 240 8 24, 248 240 16 24, 176 192 16 24
  248 192 16 24, 176 144 16 24, 248 144 16 24, 248 96 16 24, 256 48 8 24
barrel tnt 303 280 303 136
barrel plain 223 280 303 184
enemy armoured gun peek 135 280
enemy armoured bow volley 127 232
enemy armoured slingshot stand 148 232
enemy armoured gun peek 191 280 199 184
enemy armoured slingshot volley 191 136
enemy armoured slingshot stand 216 136
enemy armoured gun peek 271 280
enemy armoured bow volley 271 88
enemy armoured gun stand 224 88
power-up explosive 104 160
power-up shield 88 208
power-up rapid 152 104
hazard lava 72 288 36 end`,
];

export const CAMPAIGN_LENGTH = CAMPAIGN.length;

/** Counted from 1. */
export const campaignLevel = (number: number): Level => parseLevel(CAMPAIGN[number - 1]);
