/** Each pack's first levels, as text with `;` between the rows. */
export const LESSONS: Record<string, string[]> = {
  mirrors: [
    // A mirror turns an arrow away from what lies straight ahead.
    String.raw`....*; >*/.^; ....^; >*\.^; ....^`,
    // It also turns one into a blocker, and has two sides.
    String.raw`.>>>*; .....; >*/*<; .....; *<<<.`,
    // A lane can turn twice.
    String.raw`>>*.\; v....; v.../; *....; .>>>*`,
  ],
  locks: [
    // The key goes first.
    '.....; >>*W.; .....; >>>w.; .....',
    // One key opens all its locks, but must itself be freed.
    '>*W.*; ....^; >>w.^; ....^; .W*<<',
    // One key waits for another.
    '>>wX.; .....; >*W..; .....; x<<<.',
  ],
  switches: [
    // A switch shuts one gate as it opens another.
    '>>*W+.; .....; >>>w.; .....; >>*W.',
    // The switch is free, but must wait for an arrow that is not.
    '>*W+.*; ....^; w<<.^; .....; .W*<<',
    // A second switch flips the gate back, so the one in the way goes first.
    '>*Ww.; ...^.; ...^.; .....; >>>w.',
  ],
};
