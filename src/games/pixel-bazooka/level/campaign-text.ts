/** The campaign, in the format that the editor writes. */
export const CAMPAIGN = [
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

  // Watchtowers on stilts: shoot the legs.
  `bazooka-level 1 name Timber theme meadow par 3
ground 0 280 176 280 192 272 240 272 256 264 320 264
wall wood 192 144 48 40, 264 72 48 40
block wood solid 96 264 8 16, 120 240 8 40, 160 240 8 40, 192 232 8 40, 232 232 8 40, 264 224 8 40
  304 224 8 40, 120 232 48 8, 120 216 8 16, 192 224 48 8, 192 192 8 32, 232 192 8 32, 264 216 48 8
  264 176 8 40, 304 176 8 40, 192 184 48 8, 192 168 8 16, 232 144 8 40, 264 168 48 8, 264 120 8 48
  304 120 8 48, 184 136 64 8, 192 128 48 8, 200 120 32 8, 208 112 16 8, 264 112 48 8, 264 96 8 16
  304 72 8 40, 256 64 64 8, 264 56 48 8, 272 48 32 8, 280 40 16 8
block wood window 192 144 8 24, 264 72 8 24
barrel tnt 288 264
barrel plain 144 280 295 112
enemy bare slingshot peek 135 232
enemy armoured slingshot peek 207 184
enemy armoured bow peek 279 112
enemy bare slingshot peek 111 280 end`,

  // A line of barrels leads to the magazine. Explosive rounds.
  `bazooka-level 1 name Powder_Trail theme desert par 3
ground 0 280 320 280
wall stone 192 240 64 40, 256 240 64 40, 256 184 64 40
block stone solid 192 264 16 16, 248 240 8 40, 256 264 16 16, 312 240 8 40, 192 232 64 8, 256 232 64 8
  192 224 64 8, 256 224 64 8, 200 208 8 16, 256 208 16 16, 312 184 8 40, 256 176 64 8, 256 168 64 8
  256 152 8 16, 312 152 8 16
block stone window 192 240 16 24, 256 240 16 24, 256 184 16 24
barrel tnt 239 280 303 280
barrel plain 120 280 148 280 176 280 240 224 303 224
enemy armoured bow peek 215 280
enemy bare slingshot peek 215 224
enemy armoured bow peek 279 280 279 224
enemy bare slingshot peek 271 168
power-up explosive 136 176 end`,

  // Armour does not float. Water.
  `bazooka-level 1 name Toll_Bridge theme meadow par 3
ground 0 280 88 280 104 312 256 312 260 240 320 240
wall stone 264 200 48 40, 264 152 48 40, 264 104 48 40
wall wood 200 200 48 40
block stone solid 104 280 16 32, 176 280 16 32, 248 280 8 32, 264 224 8 16, 304 200 8 40, 264 176 8 16
  304 152 8 40, 264 128 8 16, 304 104 8 40, 256 96 64 8, 256 88 16 8, 280 88 16 8, 304 88 16 8
block wood solid 104 248 16 32, 176 248 16 32, 248 248 8 32, 104 240 80 8, 184 240 72 8, 112 224 8 16
  200 224 8 16, 240 200 8 40, 200 192 48 8, 264 192 48 8, 208 184 32 8, 216 176 16 8, 264 144 48 8
block stone window 264 200 8 24, 264 152 8 24, 264 104 8 24
block wood window 200 200 8 24
barrel tnt 284 240
barrel plain 152 240 231 240
enemy armoured slingshot peek 127 240
enemy armoured slingshot stand 172 240
enemy armoured bow peek 215 240
enemy bare bow peek 279 144
hazard water 88 288 176 end`,

  // Tons of stone on wooden props. Rapid fire.
  `bazooka-level 1 name Heavy_Heads theme snow par 4
ground 0 280 184 280 196 232 252 232 260 184 320 184
wall wood 120 240 56 40, 200 192 48 40, 264 144 48 40
block stone solid 88 264 8 16, 120 216 24 16, 152 216 24 16, 128 200 40 16, 200 160 24 24, 224 160 24 24
  208 144 32 16, 264 120 48 16, 264 104 8 16, 304 104 8 16
block wood solid 120 264 8 16, 168 240 8 40, 112 232 72 8, 200 216 8 16, 240 192 8 40, 200 184 48 8
  264 168 8 16, 304 144 8 40, 264 136 48 8
block wood window 120 240 8 24, 200 192 8 24, 264 144 8 24
barrel tnt 295 184
barrel plain 159 280
enemy armoured slingshot peek 135 280
enemy armoured bow peek 215 232
enemy armoured slingshot peek 279 184
enemy bare bow peek 279 120
enemy bare slingshot peek 103 280
power-up rapid 144 144 end`,

  // Guns on three terraces. The shield.
  `bazooka-level 1 name Pillbox_Hill theme desert par 5
ground 0 280 172 280 180 232 244 232 252 176 320 176
wall stone 112 240 56 40, 184 192 56 40, 256 136 64 40
block stone solid 112 264 16 16, 160 240 8 40, 112 232 56 8, 120 224 40 8, 184 216 16 16, 232 192 8 40
  184 184 56 8, 256 160 16 16, 312 136 8 40, 256 128 64 8, 256 120 64 8, 264 104 8 16, 304 104 8 16
block wood solid 184 168 8 16, 232 168 8 16
block stone window 112 240 16 24, 184 192 16 24, 256 136 16 24
barrel tnt 223 232
barrel plain 151 280 303 176
enemy armoured gun peek 135 280
enemy bare gun peek 207 232
enemy bare slingshot peek 199 184
enemy armoured gun peek 279 176
enemy bare bow peek 279 120
power-up shield 104 184 end`,

  // Tall stones that topple into one another. Spikes.
  `bazooka-level 1 name Dominoes theme dusk par 3
ground 0 280 80 280 84 296 108 296 112 280 284 280 288 296 320 296
wall wood 232 88 48 40
block stone solid 152 208 8 72, 192 192 8 88, 144 200 24 8, 184 184 24 8
block wood solid 120 264 8 16, 232 232 8 48, 272 232 8 48, 232 224 48 8, 232 176 8 48, 272 176 8 48
  232 168 48 8, 232 136 8 32, 272 136 8 32, 232 128 48 8, 232 112 8 16, 272 88 8 40, 224 80 64 8
  224 64 8 16, 280 64 8 16
block wood window 232 88 8 24
barrel tnt 256 280
barrel plain 216 280
enemy bare slingshot peek 135 280
enemy armoured slingshot peek 176 280
enemy armoured bow stand 196 184
enemy armoured gun peek 247 128
enemy armoured bow peek 239 80
power-up explosive 120 136
hazard spikes 80 288 32 284 288 36 end`,

  // A headwind bends every lob back behind the wall.
  `bazooka-level 1 name Gale_Keep theme snow par 5 wind -3
ground 0 280 80 280 88 304 112 304 120 280 320 280
wall stone 152 240 96 40, 256 240 56 40, 256 192 56 40, 256 144 56 40, 256 96 56 40
wall wood 184 192 56 40, 184 144 56 40
block stone solid 128 256 24 24, 256 264 16 16, 304 240 8 40, 128 232 24 24, 128 216 24 16, 256 216 8 16
  304 192 8 40, 120 208 40 8, 120 192 8 16, 256 168 8 16, 304 144 8 40, 256 120 8 16, 304 96 8 40
  248 88 72 8, 248 72 8 16, 312 72 8 16
block wood solid 160 232 88 8, 256 232 56 8, 184 216 8 16, 232 192 8 40, 184 184 56 8, 256 184 56 8
  184 168 8 16, 232 144 8 40, 184 136 56 8, 256 136 56 8, 192 128 40 8, 200 120 24 8, 208 112 8 8
block stone window 256 240 16 24, 256 192 8 24, 256 144 8 24, 256 96 8 24
block wood window 168 240 8 40, 232 240 8 40, 184 192 8 24, 184 144 8 24
barrel tnt 188 280 295 280
barrel plain 216 280 223 184
enemy armoured bow peek 135 208
enemy armoured slingshot peek 199 184
enemy armoured gun peek 271 136
enemy bare bow peek 263 88
enemy bare slingshot stand 288 88
power-up rapid 208 72
hazard water 80 288 40 end`,

  // Slingers under an earthwork, and a powder store over their heads. Volleys.
  `bazooka-level 1 name The_Dugout theme dusk par 5
ground 0 280 96 280 128 224 140 224 152 296 252 296 260 216 320 216
wall stone 264 176 56 40, 264 128 56 40
block stone solid 264 200 16 16, 312 176 8 40, 264 168 56 8, 264 152 16 16, 312 128 8 40, 264 120 56 8
  272 112 40 8
block wood solid 192 280 8 16, 216 248 8 48, 240 248 8 48, 208 240 48 8
block stone window 264 176 16 24, 264 128 16 24
barrel tnt 220 240
barrel plain 232 296 240 240 303 216
enemy armoured slingshot volley 172 296
enemy bare slingshot volley 207 296
enemy armoured bow volley 287 216
enemy armoured gun peek 287 168
enemy bare bow stand 134 224
power-up shield 176 136 end`,

  // Two decks over lava, which burns what falls in.
  `bazooka-level 1 name Cinder_Viaduct theme volcano par 5
ground 0 280 88 280 104 312 312 312 320 280
wall stone 176 208 72 40, 248 208 64 40, 256 160 56 40, 256 112 56 40
block stone solid 112 280 16 32, 176 280 16 32, 240 280 16 32, 296 256 16 56, 112 256 16 24, 176 256 16 24
  240 256 16 24, 104 232 8 16, 176 232 8 16, 240 208 16 40, 304 208 8 40, 176 184 8 16, 256 184 8 16
  304 160 8 40, 256 136 8 16, 304 112 8 40, 248 104 72 8, 248 88 8 16, 312 88 8 16
block wood solid 104 248 80 8, 184 248 64 8, 248 248 72 8, 168 200 80 8, 248 200 72 8, 256 152 56 8
block stone window 176 208 8 24, 256 160 8 24, 256 112 8 24
barrel tnt 220 248 295 200
barrel plain 152 248 280 248
enemy armoured bow peek 119 248
enemy armoured gun peek 191 248
enemy armoured slingshot volley 191 200
enemy armoured gun peek 271 152
enemy bare bow volley 263 104
power-up explosive 128 152
hazard lava 88 292 224 end`,

  // Nests on bolted ledges, each above the last, with a tailwind.
  `bazooka-level 1 name The_Eyrie theme dusk par 6 wind 2
ground 0 280 104 280 108 296 244 296 248 280 320 280
wall stone 264 240 48 40, 264 192 48 40, 264 144 48 40, 264 96 48 40, 264 48 48 40
wall wood 152 104 48 40
block stone fixed 224 88 40 8
block wood fixed 184 240 48 8, 120 216 48 8, 144 144 64 8, 96 96 40 8
block stone solid 168 248 16 48, 264 264 8 16, 304 240 8 40, 264 232 48 8, 264 216 8 16, 304 192 8 40
  264 168 8 16, 304 144 8 40, 264 120 8 16, 304 96 8 40, 224 72 8 16, 264 72 8 16, 304 48 8 40
  256 40 64 8, 256 32 16 8, 280 32 16 8, 304 32 16 8
block wood solid 168 200 16 48, 120 200 8 16, 168 152 16 48, 264 184 48 8, 152 128 8 16, 192 104 8 40
  264 136 48 8, 152 96 48 8, 96 80 8 16, 160 88 32 8, 264 88 48 8, 168 80 16 8
block stone window 264 240 8 24, 264 192 8 24, 264 144 8 24, 264 96 8 24, 264 48 8 24
block wood window 152 104 8 24
barrel tnt 208 240 295 136
barrel plain 156 216 295 280
enemy armoured bow peek 135 216
enemy armoured slingshot volley 167 144
enemy armoured gun peek 239 88
enemy armoured bow volley 279 88
enemy armoured gun peek 111 96
power-up shield 96 184
power-up rapid 232 168
hazard spikes 104 288 144 end`,

  // Ten guards, and everything at once.
  `bazooka-level 1 name The_Iron_Citadel theme volcano par 8 wind -1
ground 0 280 72 280 80 304 100 304 108 280 320 280
wall stone 112 240 56 40, 168 240 72 40, 176 192 64 40, 176 144 64 40, 248 240 64 40, 248 192 64 40
  248 144 64 40, 248 96 64 40, 256 48 56 40
block stone fixed 224 88 24 8
block stone solid 112 264 16 16, 160 240 8 40, 168 264 16 16, 232 240 8 40, 248 264 16 16, 304 240 8 40
  112 232 56 8, 112 216 8 16, 160 216 8 16, 176 216 8 16, 232 192 8 40, 248 216 16 16, 304 192 8 40
  176 168 8 16, 232 144 8 40, 248 168 8 16, 304 144 8 40, 176 136 64 8, 176 120 8 16, 232 120 8 16
  248 120 8 16, 304 96 8 40, 256 72 8 16, 304 48 8 40, 248 40 72 8, 248 32 16 8, 272 32 16 8, 296 32 16 8
block wood solid 168 232 72 8, 248 232 64 8, 176 184 64 8, 248 184 64 8, 248 136 64 8, 248 88 64 8
block stone window 112 240 16 24, 168 240 16 24, 248 240 16 24, 176 192 8 24, 248 192 16 24, 176 144 8 24
  248 144 8 24, 248 96 8 24, 256 48 8 24
barrel tnt 223 280 223 184 295 280
barrel plain 151 280 223 232 295 184 295 88
enemy armoured gun peek 135 280
enemy armoured bow volley 127 232
enemy armoured gun peek 191 280
enemy armoured bow peek 191 184
enemy armoured slingshot volley 191 136
enemy bare gun peek 271 280
enemy armoured gun peek 271 88
enemy bare bow stand 148 232
enemy bare slingshot stand 214 136
enemy armoured bow stand 236 88
power-up explosive 104 160
power-up shield 88 208
power-up rapid 152 104
hazard lava 72 288 36 end`,
];
