import { defineMessages } from '../../core/catalogue.ts';

export const requestErrors = defineMessages('server.request', {
  /** `diagnosis` is usually a validator's own, in English. */
  invalid:
    "The request's {part, select, params {address} querystring {query} other {body}} is not valid ({diagnosis}).",
  /** These three are diagnoses. */
  unknownTable:
    'changes.{table}: The app and the server may be of different versions: reload the app, or update the server. It takes these tables: {tables}',
  tooManyRecords: 'Send at most {limit} records at once',
  recordTooLarge: '{path}: A record may have at most {limit} bytes',
  tooLarge: 'This request is too large. Its body may have at most {limit, number} bytes.',
  tooComplex:
    'This request is too large. Its body may have at most {values, number} values and {containers, number} lists and objects, {depth} levels deep.',
  notJson: 'Send the body as application/json.',
  notFound: 'There is nothing at this address.',
  badPosition: 'That is not an unsolved position on this board.',
  internal: 'The server could not do that. Try again later.',
});
