import { defineMessages } from '../../core/catalogue.ts';

/** What sync and the account's actions report. The Cloud page's own text is in cloud.ts. */
export const accountMessages = defineMessages('hub.account', {
  noServer: 'No server is named.',
  offline: 'This device is offline.',
  tooSlow: '{host} took too long to answer.',
  unreachable: '{host} cannot be reached.',
  strangeReply: '{host} did not answer as an arcade server does (status {status}).',
  notAnAddress: 'That is not a web address. It should look like arcade.example.com.',
  addressHasSpaces: 'A server’s address has no spaces.',
  addressScheme: 'A server’s address starts with https:// or http://.',
  addressHasPassword: 'A server’s address has no name or password in it.',
  addressInsecure: 'This page is secure, so the browser lets it reach only an https:// server.',
  insecureUnreachable:
    '{host} cannot be reached. This page is secure, and Safari lets it reach no http:// server, even on this device. Open the arcade at {server}, or give the server an https:// address.',
  linkCutShort: 'This link is cut short. Scan it again, or type the code that the other device shows.',
  linkForOtherServer: 'This link is for an account on {host}. Name that server first.',
  /** Such as "Firefox on Android". It is sent to the server, and other devices show it as it is. */
  deviceName: '{program} on {system}',
  installedApp: 'App',
  unknownBrowser: 'Browser',
  unknownSystem: 'a device',
  unreadableReply: 'The server’s reply cannot be read.',
  accountFull:
    'The account is full. Results, saves and levels still sync, with the replays of your dailies and best runs. Other replays stay on their device.',
  unsendable: 'Some saves or replays are damaged or too large to send. They stay on this device.',
  syncIsOff: 'Sync is off.',
  enterNickname: 'Enter a nickname first.',
  enterAddress: 'Enter the server’s address first.',
  enterInvitation: 'Enter the invitation code first.',
  enterCode: 'Enter the code first.',
  nicknameTooLong: 'A nickname has at most {limit} characters.',
  notAnArcade: 'That is not an arcade server.',
  stillClosed: 'Sign-ups are still closed.',
  renamed: 'You are now {nickname}.',
  joinedLeaderboards: 'You have joined the leaderboards.',
  leftLeaderboards: 'You are on no leaderboard now.',
  deviceSignedOut: '{device} is signed out.',
  turnedOff: 'Sync is off. Your progress is still on this device.',
  forgotten: 'This device is signed out. Your progress is still on it.',
  forgottenHereOnly:
    'This device is signed out. Your progress is still on it. {cause} The account may still list this device.',
  deleted: 'The account and its data are deleted. Your progress is still on this device.',
  strangeAnswer: 'The server gave an answer that this app cannot read.',
  noSuchRow: 'This address names no row of a leaderboard.',
});
