import { defineMessages } from '../../core/catalogue.ts';

export const playersMessages = defineMessages('hub.players', {
  nameEmpty: 'Enter a name first.',
  nameTooLong: 'A name has at most {limit} characters.',
  nameTaken: 'Another player has that name.',
  tooMany: 'A device has room for {limit} players.',
  alreadyRemoved: 'This player has been removed.',
  lastPlayer: 'The only player cannot be removed.',
  partlyRemoved: '{cause} The rest is deleted when the app next opens.',
  edit: 'Edit players',
  playAs: 'Play as {name}',
  playingAs: 'Playing as {name}',
  unsavedTitle: 'Some progress is not saved',
  unsaved:
    '{cause} If you switch now, what has not been saved is lost. Stay, and it is saved as soon as it can be.',
  stay: 'Stay',
  switchAnyway: 'Switch anyway',
  cannotSwitchTitle: 'Players cannot be switched',
  cannotSwitch: 'This browser’s storage is blocked or full. Nobody’s progress has changed.',
  intro: 'Each player has their own saves, coins, settings, backup and account.',
  playingNow: 'Playing now',
  editNamed: 'Edit {name}',
  editTooltip: 'Edit',
  addPlayer: 'Add a player',
  removed: '{name} is removed from this device.',
  editTitle: 'Edit player',
  addTitle: 'New player',
  pictureName:
    '{value, select, cat {cat} dog {dog} panda {panda} owl {owl} rabbit {rabbit} penguin {penguin} tortoise {tortoise} unicorn {unicorn} robot {robot} ghost {ghost} alien {alien} other {rocket}}',
  colourName:
    '{value, select, pink {pink} blue {blue} green {green} purple {purple} orange {orange} other {yellow}}',
  name: 'Name',
  picture: 'Picture',
  colour: 'Colour',
  save: 'Save',
  add: 'Add',
  removePlayer: 'Remove player',
  accountStays:
    'Their account stays on its server, with what has synced. Getting back in takes its recovery code or another device.',
  onlyBackupRestores: 'Only a backup or an account can bring them back.',
  earnings: '{stars, plural, one {# star} other {# stars}} and {coins, plural, one {# coin} other {# coins}}',
  earningsUnknown: 'stars and coins',
  removeTitle: 'Remove {name}?',
  removeWarning:
    'This deletes their {earnings} from this device, with their saved games, bests, achievements, streak, custom levels and settings.',
  keepPlayer: 'Keep player',
  remove: 'Remove',
});
