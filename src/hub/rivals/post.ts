// Loading this starts the sending of runs. It rests while sync is off.
import { type Answer, Answers } from '../../storage/answers.ts';
import { Ledger } from '../../storage/ledger.ts';
import { connection } from '../cloud/connection.ts';
import { Pacer } from '../cloud/pacer.ts';
import { careers } from '../progress.ts';
import { store } from '../store.ts';
import { submit } from './boards.ts';
import { Courier } from './courier.ts';

const account = (): string | undefined => connection.session?.account.id;
const answers = new Answers();

export const courier = new Courier({
  careers,
  account,
  results: () => store.books?.results ?? [],
  replayOf: (id) => new Ledger().replayOf(id),
  submit,
  answers,
});
const pacer = new Pacer(() => courier.deliver());

/** Puts refused runs back in the queue. */
export async function sendAgain(refused: Answer[]): Promise<void> {
  await answers.forget(refused);
  pacer.now();
}

let known = account();
connection.subscribe(() => {
  if (known !== account()) pacer.now();
  known = account();
});
store.subscribe(() => pacer.soon(0));
addEventListener('online', () => pacer.now());
pacer.now();
