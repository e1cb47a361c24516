import { defineMessages } from '../../../core/catalogue.ts';

export const achievementMessages = defineMessages('zig-zag.achievements', {
  joinedUpThinking: 'Joined-up Thinking',
  joinedUpThinkingTask: 'Solve 10 levels.',
  theLongWayRound: 'The Long Way Round',
  theLongWayRoundTask: 'Earn three stars on 40 levels.',
  steadyHand: 'Steady Hand',
  steadyHandTask: 'Solve an Expert board with no hint and no mistake.',
  scenicRoute: 'Scenic Route',
  scenicRouteTask: 'Solve a board of 10×10 or more with no hint and no mistake.',
  pathfinder: 'Pathfinder',
});
