// Loading this starts the sending of runs. It rests while sync is off, or the account is off the leaderboards.
import { Answers } from '../../storage/answers.ts';
import { History } from '../../storage/history.ts';
import { Outbox } from '../../storage/outbox.ts';
import { connection } from '../cloud/connection.ts';
import { isSameMember, type Member, memberOf } from '../cloud/member.ts';
import { Pacer } from '../cloud/pacer.ts';
import { currentStorage } from '../profiles/current.ts';
import { answersDatabaseName } from '../profiles/keys.ts';
import { manifests } from '../progress.ts';
import { store } from '../store.ts';
import { submit } from './boards.ts';
import { type Answered, Courier } from './courier.ts';

const member = (): Member | undefined => connection.session && memberOf(connection.session);

export const courier = new Courier({
  manifests,
  member,
  left: () => connection.update({ ...connection.session!.account, leaderboards: false }),
  submit,
  outbox: new Outbox(currentStorage),
  history: new History(currentStorage),
  answers: new Answers(answersDatabaseName(currentStorage)),
});
const pacer = new Pacer(() => courier.deliver());

/** Puts refused runs back in the queue. */
export async function sendAgain(refused: Answered[]): Promise<void> {
  await courier.requeue(refused);
  pacer.now();
}

let known = member();
connection.subscribe(() => {
  // A sync may have begun a round.
  if (isSameMember(known, member())) pacer.soon(0);
  else pacer.now();
  known = member();
});
store.subscribe(() => pacer.soon(0));
addEventListener('online', () => pacer.now());
pacer.now();
