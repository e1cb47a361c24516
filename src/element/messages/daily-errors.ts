import { defineMessages } from '../../core/catalogue.ts';

/** The words daily and time-zone are attributes' names. */
export const dailyErrors = defineMessages('element.daily', {
  badDate: 'The daily attribute takes a date such as 2027-01-31, or nothing. It cannot be “{date}”.',
  badTimeZone: 'The time-zone attribute takes a name such as Europe/Madrid. It cannot be “{timeZone}”.',
  conflict: 'A daily chooses its own {name}. Remove that attribute, or daily.',
});
