import { defineMessages } from '../catalogue.ts';

export const recordingErrors = defineMessages('errors.recording', {
  damagedReplay: 'This replay is damaged ({cause}).',
  damagedSnapshot: 'This snapshot is damaged ({cause}).',
  tooLong:
    'This {kind, select, replay {replay} other {snapshot}} is too long: it has more than a million moves.',
  tooLarge: 'This replay is too large: it has more than 32 MB.',
  tooNew: 'This {kind, select, replay {replay} other {snapshot}} comes from a newer version of the game.',
  otherGame: 'This {kind, select, replay {replay} other {snapshot}} is of {found}, not {wanted}.',
  otherRules: 'This replay scored {score} under other rules, so it cannot be shown.',
});

/** Each stands in the brackets of `damagedReplay` or `damagedSnapshot`. */
export const damage = defineMessages('errors.damage', {
  unknownMove: 'log.{index}: Not a move of this game',
  outOfOrder: 'its moves are out of order',
  wrongSeed: "its seed is not its setup's",
  wrongSetup: 'its setup does not fit its mode',
  emptyEntries: 'it is full of empty entries',
  tooDeep: 'it may nest at most {depth} levels deep',
  tooManyValues: 'it holds more than any game could have written',
  illegalMove: 'move {number} is not legal',
  pastTheEnd: 'it goes on after the game has ended',
  wrongScore: 'its moves do not give its score',
  wrongState: 'its state is not one that version {version} wrote',
});
