import { defineMessages } from '../../../../core/catalogue.ts';

export const helpMessages = defineMessages('asteroid-dodger.voyage.help', {
  arriveTitle: 'Arrive',
  arriveText: 'Fly each leg to its end. Your hull takes three hits, and there is always a way through.',
  riskTitle: 'Cut it close',
  riskText:
    'A hazard that passes through your ring is a near miss. Every three raise the multiplier, up to ×8. It drops when the ring runs out, and a hit resets it.',
  pickupsTitle: 'Take what is green',
  pickupsText:
    'Gems score. A shield takes one hit, a heart mends one, and a bolt lets you ram for six seconds.',
});

export const resultMessages = defineMessages('asteroid-dodger.voyage.result', {
  legFlown: 'Leg flown',
  sectorCleared: 'Sector cleared',
  tourFlown: 'Grand Tour flown',
  lost: 'Ship lost',
  starRule: 'A star each for arriving, for no damage, and for {target, number} points',
  damage: 'Damage',
  /** How far the ship came. */
  flown: 'Flown',
  percent: '{percent}%',
});
