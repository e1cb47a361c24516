export const CAMPAIGN = [
  `bazooka-level 1
name The_Old_Fort
theme meadow
par 5
ground 0 280
wall stone 144 240 168 40 256 144 56 88
block stone solid 144 264 16 16 208 264 16 16 256 264 16 16 304 240 8 40 160 216 8 16 256 208 16 24 256 192 16 16 304 192 8 40 256 168 8 16 304 144 8 40 248 136 72 8 248 128 8 8 280 128 8 8 312 128 8 8
block stone window 144 240 16 24 208 240 16 24 256 240 16 24 256 144 8 24
block wood solid 144 232 72 8 216 232 96 8 256 184 56 8
barrel tnt 247 280 200 232
barrel plain 120 280 192 280 288 232
enemy bare slingshot peek 168 280
enemy armoured slingshot peek 176 232
enemy bare slingshot peek 272 184
enemy armoured bow peek 231 280 280 280
end`,
];
