import { defineMessages } from '../../core/catalogue.ts';

export const cloudMessages = defineMessages('hub.cloud', {
  publicJoined:
    'You have joined, so anybody who can reach {host} can see your nickname, and the scores, times and replays of your best runs.',
  publicDeclined: 'You are on no leaderboard. {offer}',
  publicUndecided:
    'No run is sent to the leaderboards until you choose. {offer} Staying off also removes any places that you already have.',
  publicOffer:
    'If you join, anybody who can reach {host} can see your nickname, and the scores, times and replays of your best runs, earlier ones included. You can leave at any time.',
  joinBoards: 'Join the leaderboards',
  stayOffBoards: 'Stay off',
  qrCode: 'QR code of the link to join',
  dismissed: 'This device was signed out, or its account was deleted. Your progress is still here.',
  copied: 'Copied.',
  notCopied: 'The browser would not copy it. Select the code instead.',
  recoveryFileTitle: 'Pocket Arcade recovery code for {server}',
  keepCodeTitle: 'Keep your recovery code',
  keepCodeText:
    'If you lose every device, only this code brings your progress back. Anybody who has it can get in, and it is shown just this once.',
  copy: 'Copy',
  saveAsFile: 'Save as a file',
  kept: 'I have kept it',
  codeExpired: 'That code has run out. Make another.',
  addDeviceText: 'Get a code for your other phone, tablet or computer.',
  addDevice: 'Add a device',
  scanCode: 'Scan this with the other device, or type the code on its Cloud page.',
  codeLasts: 'It works once, within {minutes} min.',
  newCode: 'New code',
  signedInAs:
    'You are {nickname} on {host}. Progress, settings, custom levels and games in progress sync by themselves.',
  syncProgress: 'Sync',
  syncNow: 'Sync now',
  signOut: 'Sign out',
  signOutLabel: 'Sign out {device}, added {added}',
  signOutTitle: 'Sign out {device}?',
  signOutText: 'It was added {added}. It keeps its progress, and needs a code to sync again.',
  keepSignedIn: 'Keep it signed in',
  signItOut: 'Sign it out',
  added: 'Added {added}',
  thisDevice: 'This device',
  devices: 'Devices',
  devicesNotListed: 'The list cannot be refreshed. {cause}',
  devicesText: 'One that you sign out keeps its progress, and gets no more.',
  account: 'Account',
  nicknameFixed: 'The server’s owner has set your nickname to {nickname}, and only they can change it.',
  nicknameText: 'Other players see your nickname only on the leaderboards.',
  nickname: 'Nickname',
  rename: 'Rename',
  leaderboards: 'Leaderboards',
  invitationCode: 'Invitation code',
  invitationExample: 'XXXX-XXXX-XXXX',
  nameServerTitle: 'Name a server',
  nameServerText:
    'This copy of the arcade has no server, and needs none. If you or a friend run one, it can keep your devices in step and rank your scores. Naming it sends none of your progress.',
  serverAddress: 'Server address',
  useServer: 'Use this server',
  serverExample: 'arcade.example.com',
  goBackTitle: 'Go back to your account',
  goBackText:
    'You were {nickname} on {host}. Nothing leaves this device until you go back; then you keep the progress of both. To use another account, forget this one first.',
  turnBackOn: 'Turn sync back on',
  turnOn: 'Turn on sync',
  closedTitle: 'Sign-ups are closed',
  closedText:
    'The owner of {host} takes no new accounts. If you have one already, you can join or recover it below.',
  checkAgain: 'Check again',
  signUpTitle: 'Play on every device',
  signUpText:
    'Start a level on your phone and finish it on your laptop. There is no email or password. Nothing leaves this device until you turn sync on; then your progress, settings and custom levels go to {host}. Other players see nothing unless you also join the leaderboards.',
  needsInvitation: 'A new account here needs an invitation code from the server’s owner.',
  joinTitle: 'Join your other device',
  joinText: 'Choose Add a device there. You keep the progress of both.',
  joinCode: 'Code from the other device',
  join: 'Join',
  joinExample: 'XXXX-XXXX',
  recoverTitle: 'Recover your progress',
  recoverText: 'For a device that is new or wiped, when you have no other.',
  recoveryCode: 'Recovery code',
  recover: 'Recover',
  forgetServer: 'Forget {host}',
  linkRefused: 'This link cannot be used',
  typeInApp:
    'The arcade on your Home Screen keeps its progress apart from this browser’s, and the code works only once. Open it, go to {cloud}, and type the code under {join}.',
  nameServerFirst: 'If it has no Cloud page, first name {host} at the foot of Backup.',
  onlyYourDevice: 'Join only if the device that shows this code is yours.',
  typeInAppTitle: 'Type this code in the installed app',
  copyCode: 'Copy the code',
  joinHere: 'Join in this browser instead',
  linkHasNoServer: 'It names no server that this page can reach. {cause}',
  alreadyOn: 'Sync is already on here. To join another account, turn it off first.',
  linkTitle: 'Join this account?',
  linkText:
    'This device’s progress will go to {host}, and be shared with the device that made the link. Join only if that device is yours, and shows this code.',
  joinAndSync: 'Join and sync',
});

// Each of these is a button, and the dialog in which it asks first.
export const turnOffQuestion = defineMessages('hub.cloud.turnOff', {
  action: 'Turn off sync',
  title: 'Turn off sync here?',
  text: 'This device keeps its progress, and the account keeps what it has been sent, with any leaderboard places. You can go back to the account from this page.',
  no: 'Keep syncing',
  yes: 'Turn off',
});

export const deleteAccountQuestion = defineMessages('hub.cloud.deleteAccount', {
  action: 'Delete account',
  title: 'Delete this account?',
  text: 'Its progress and leaderboard places go from the server for good, and every device is signed out. Each keeps the progress that it has.',
  no: 'Keep my account',
  yes: 'Delete',
});

export const forgetAccountQuestion = defineMessages('hub.cloud.forgetAccount', {
  action: 'Forget this account',
  title: 'Forget this account here?',
  text: 'This device is signed out for good, and keeps its progress. The account stays on the server, with any leaderboard places. To get back in, you need another device or your recovery code.',
  no: 'Keep it',
  yes: 'Forget it',
});

export const leaveBoardsQuestion = defineMessages('hub.cloud.leaveBoards', {
  action: 'Leave the leaderboards',
  title: 'Leave the leaderboards?',
  text: 'Your places and their replays go from every board. Your progress stays, and still syncs. If you join again, your best runs are sent again.',
  no: 'Stay on them',
  yes: 'Leave',
});

export const replaceCodeQuestion = defineMessages('hub.cloud.replaceCode', {
  action: 'New recovery code',
  title: 'Replace the recovery code?',
  text: 'The code that you have now will stop working.',
  no: 'Keep the old one',
  yes: 'Replace it',
});
