import { defineMessages } from '../../core/catalogue.ts';

export const menuMessages = defineMessages('dialogs.menu', {
  paused: 'Paused',
  newGame: 'New game',
  watchAgain: 'Watch again',
  stopWatching: 'Stop watching',
  howToPlay: 'How to play',
  gotIt: 'Got it',
  fullScreen: 'Full screen',
  leaveFullScreen: 'Leave full screen',
  otherSave: 'Your other saved game',
  otherSaveFigures:
    '{score, plural, one {# point} other {# points}}, {moves, plural, one {# move} other {# moves}}',
  freePlay: 'Free play',
  freePlaySummary: 'Choose a difficulty and a size.',
  /** Beside a mode that the player has yet to try. */
  new: 'New',
  atLevel: 'Level {level}',
  packs: 'Packs',
  packsSummary: 'Other kinds of board.',
  kind: 'Board',
  plainKind: 'Plain',
  difficulty: 'Difficulty',
  size: 'Size',
  squareSize: '{value}×{value}',
  newBoard: 'New board',
  editor: 'Level editor',
  editorSummary: 'Build, test and share your own levels.',
  studio: 'Studio',
  studioSummary: 'Draw a board, and check it as you go.',
  loading: 'Loading…',
  editorNotLoaded: 'The editor did not load. Check the connection.',
});

export const questionMessages = defineMessages('dialogs.question', {
  /** The action is a button's label, such as "Restart". */
  confirm: '{action}?',
  restartCost: 'What you have played here is given up. Your best score is kept.',
  keepPlaying: 'Keep playing',
  noneLeft: 'No {powerUp} left',
  offerExtra: 'Take an extra {powerUp}?',
  extraIsFree: 'You have none left.',
  extraUnranks:
    'You have none left. With an extra one, this run stops counting. What it has earned so far stays.',
  extraInDaily:
    'You have none left. An extra one keeps this daily off the leaderboard. It still counts for your streak.',
  takeOne: 'Take one',
});

export const levelMessages = defineMessages('dialogs.levels', {
  open: 'Level {level}, {stars} of 3 stars',
  locked: 'Level {level}, locked',
  skip: 'Level {level}, win it to skip ahead',
  skipRule: 'Skip ahead: win a level with a flag to open every level before it.',
  won: '{won, plural, one {# level won} other {# levels won}}',
  wonOf: '{won}/{total}',
  pack: '{pack}: {won, plural, one {# level} other {# levels}} won, {stars, plural, one {# star} other {# stars}}',
  range: '{first} to {last}',
  earlier: 'Earlier levels',
  later: 'Later levels',
});

export const ownBoardMessages = defineMessages('dialogs.own-board', {
  title: 'Your own board',
  explanation: 'This is the board on show. Share it, or paste a board or its link over it.',
  several: 'The text holds {count} boards. Choose one.',
  severalSolutions: 'This board has several solutions. The Studio can make it unique.',
  playAnyway: 'Play anyway',
  choice: 'Board to play',
  board: 'Board {number} of {count}',
  previous: 'Previous board',
  next: 'Next board',
  copy: 'Copy',
  copyLink: 'Copy link',
  boardCopied: 'The board is copied.',
  tooLargeForLink: 'The board is too large for a link, so it is copied as text.',
  linkCopied: 'The link is copied.',
});

export const resultMessages = defineMessages('dialogs.result', {
  replayEnded: 'End of the replay',
  stars: '{stars} of 3 stars',
  /** Read out after the score. */
  pointsUnit: '{score, plural, one {point} other {points}}',
  newBest: 'New best',
  notCounted: 'This run does not count, so it earns no stars and sets no record.',
  menu: 'Menu',
  onceMore: 'Once more',
  myGame: 'My game',
  nextLevel: 'Next level',
  packFinished: '{pack} finished!',
  lastLevelWon: 'You won the last of {levels} levels',
  seeEnding: 'The ending',
  anotherPack: 'Another pack',
  playAgain: 'Play again',
});

export const panelMessages = defineMessages('dialogs.settings', {
  reset: 'Reset to default',
  fixedRules: 'This run is played on standard rules, the same for everyone.',
  changeUnranks: 'Changing these stops this run from counting.',
  changeUnranksInPlay: 'Changing these stops this run from counting. What it has earned so far stays.',
  resetToRank: 'This run does not count. Reset the rules, and it will.',
  nextIsRanked: 'This run does not count. The next one will, on standard rules.',
});
