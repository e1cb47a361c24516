import { defineMessages } from '../../core/catalogue.ts';

export const shopMessages = defineMessages('hub.shop', {
  intro: 'Coins buy looks. No look changes how a game plays.',
  game: 'Game',
  shared: 'Shared between games',
  inUse: 'In use',
  owned: 'Yours',
  price: '{coins, plural, one {# coin} other {# coins}}',
  preview: 'Preview of {look}',
  balance: 'You have {coins, plural, one {# coin} other {# coins}}.',
  short: 'It costs {price, plural, one {# coin} other {# coins}}. You need {missing, number} more.',
  buy: 'Buy for {coins, plural, one {# coin} other {# coins}}',
  use: 'Use it',
  nowInUse: '{look} is in use.',
  close: 'Close',
  notLoaded: 'The looks did not load. Check your connection.',
});
