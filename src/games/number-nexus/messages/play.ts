import { defineMessages } from '../../../core/catalogue.ts';

export const playMessages = defineMessages('number-nexus.play', {
  freeze: 'Freeze',
  remove: 'Remove',
  shuffle: 'Shuffle',

  // Captions under the field.
  mergeTip: 'Link equal bubbles to merge them',
  cascadeTip: 'End a chain near its double to cascade',
  comboTip: 'Link four or more to build a combo',
  chooseBubble: 'Choose a bubble to remove',
  addOrMerge: 'Add another, or tap the last again to merge',
  releaseToMerge: 'Let go to merge',
  howToLink: 'Drag to an equal bubble, or tap each',
  combo: 'Combo ×{combo}',

  // For screen readers. `value` is the number on a bubble.
  chooseBubbleAloud: 'Choose a bubble to remove.',
  cursorOnLinked: '{value}, linked',
  cursorOnBubble: '{value}, {count} on the board',
  linked: '{value}, {length} linked.',
  merged: 'Made {value} for {points} points. Combo {combo}.',
  cancelled: 'Cancelled.',
  removed: 'Removed {value}.',
  frozen: 'Frozen.',
  shuffled: 'Equal bubbles are now side by side.',
  earned: '{powerUp, select, freeze {Earned a Freeze.} remove {Earned a Remove.} other {Earned a Shuffle.}}',
  secondsLeft: '{seconds, plural, one {# second left.} other {# seconds left.}}',
  reachedGoal: 'You reached {value}! Play goes on.',
});
