import { defineMessages } from '../../core/catalogue.ts';

export const accountErrors = defineMessages('server.account', {
  noToken: 'This needs a token, sent as "Authorization: Bearer …".',
  signedOut: 'This device has been signed out.',
  deleted: 'This account has been deleted.',
  banned: 'The server’s owner has banned this account. Your progress stays on this device.',
  signUpsClosed: 'This server takes no new accounts.',
  inviteNeeded: 'A new account needs an invitation from the server’s owner.',
  wrongJoinCode: 'That code is wrong, used or out of date. Get a new one on the other device.',
  wrongInvite: 'That invitation is wrong, used or out of date. Ask the server’s owner for a new one.',
  wrongRecoveryCode: 'That recovery code is wrong, or has been replaced.',
  noSuchDevice: 'This account has no such device.',
  nameFixed: 'The server’s owner has set this nickname, and only they can change it.',
  nameBlank:
    '{kind, select, device {A device’s name} other {A nickname}} needs at least one visible character.',
  nameTooLong:
    '{kind, select, device {A device’s name} other {A nickname}} may have at most {limit} characters.',
});
