// One contract for both databases: SQLite, or MongoDB if MONGODB_URL is set.
import { describe } from 'node:test';
import { ON_MONGODB } from '../scratch.ts';
import { accountContract } from './accounts.ts';
import { openFixture } from './fixture.ts';
import { interruptedWriters } from './interrupted.ts';
import { boardContract } from './leaderboards.ts';
import { progressContract } from './progress.ts';

const fixture = await openFixture();

describe(`the store on ${ON_MONGODB ? 'MongoDB' : 'SQLite'}`, () => {
  accountContract(fixture);
  progressContract(fixture);
  boardContract(fixture);
  if (ON_MONGODB) interruptedWriters(fixture);
});
