import { defineMessages } from '../../core/catalogue.ts';

/** Why a backup file is refused. `table` and `field` are names in the file, and are not translated. */
export const backupErrors = defineMessages('progress.backup', {
  empty: 'This file is empty.',
  notABackup: 'This file is not a Pocket Arcade backup.',
  notUtf8:
    'This file is not saved as UTF-8, so some of its letters would change. Use the file as it was exported, or save it again as UTF-8.',
  tooLarge: 'This file is too large: it has {megabytes} MB, and a backup has at most {limit} MB.',
  tooNew: 'This backup comes from a newer version of Pocket Arcade. Update the app, then try again.',
  notJson: 'This backup is damaged: it is cut short, or is not complete JSON.',
  tooDeep: 'This backup is damaged: it may nest at most {depth} levels deep.',
  recordTooLarge: 'This backup is damaged: one of its records is too large.',
  badField: 'This backup is damaged: record {number} of its {table} has a bad “{field}”.',
  badRecord: 'This backup is damaged: record {number} of its {table} cannot be read.',
  logChanged: 'This backup is damaged: the moves of a run in it have been changed since it was exported.',
  noVersion: 'This backup is damaged: it does not say which version wrote it.',
  missingTable: 'This backup is damaged: its list of {table} is missing.',
});
