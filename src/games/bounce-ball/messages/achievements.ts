import { defineMessages } from '../../../core/catalogue.ts';

export const achievementMessages = defineMessages('bounce-ball.achievements', {
  onTheRebound: 'On the Rebound',
  onTheReboundTask: 'Win 20 levels.',
  underPar: 'Under Par',
  underParTask: 'Earn three stars on 10 levels.',
  avalanche: 'Avalanche',
  avalancheTask: 'Set off a cascade of 6 merges with one shot.',
  offTheCushion: 'Off the Cushion',
  offTheCushionTask: 'Land 50 bank shots.',
  heavyweight: 'Heavyweight',
  heavyweightTask: 'Make a 1024 ball in endless play.',
  ghostHunter: 'Ghost Hunter',
  lordOfTheManor: 'Lord of the Manor',
});
