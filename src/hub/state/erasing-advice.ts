import { connection } from '../cloud/connection.ts';
import { readLocal } from './local-values.ts';
import { store } from './store.ts';

/** With sync on, the account has a copy. */
export const needsErasingAdvice = (): boolean =>
  !!store.mayBeErased && !connection.session && !readLocal('advised');
