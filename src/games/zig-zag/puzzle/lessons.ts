/** The first levels bring in one idea each. */
export const LESSONS = [
  // The numbers lead the way.
  `1 . . 2
   6 . . .
   . . 5 .
   4 . . 3`,
  // The short way from 1 to 2 leaves cells empty.
  `. . . .
   . 2 4 .
   1 . . .
   . . 3 .`,
  // Walls.
  `. ._ .  .
   . .  .  2
   . 3  ._ .
   . .  .  1`,
];
