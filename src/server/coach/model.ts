import * as v from 'valibot';
import type { Config } from '../config.ts';

export type Endpoint = NonNullable<Config['coach']>;

const INSTRUCTIONS =
  'You are a friendly puzzle coach. A solver has given the player a hint, and its deduction is correct. Explain why it ' +
  'holds, and how to spot the pattern next time, in at most three short sentences of plain text. Use only the facts ' +
  'given, and reveal no further move. Rows and columns count from 1 at the top left.';

/** A reasoning model spends some of these before it writes. */
const MOST_TOKENS = 1000;
const MOST_BYTES = 100_000;
const LONGEST_ANSWER = 1200;

const answer = v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(LONGEST_ANSWER));
const completion = v.object({
  choices: v.looseTuple([
    v.object({
      message: v.object({ content: answer }),
      finish_reason: v.nullish(v.pipe(v.string(), v.notValue('length'))),
    }),
  ]),
});

/** Its message is fit for a log: it quotes nothing from the endpoint, which may echo the key. */
export class ModelError extends Error {
  override readonly name = 'ModelError';
}

async function readJson({ body }: Response): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of body ?? []) {
    bytes += chunk.length;
    if (bytes > MOST_BYTES) throw new ModelError('its reply is too large');
    chunks.push(chunk);
  }
  return JSON.parse(Buffer.concat(chunks).toString());
}

/** Throws only `ModelError`. */
export async function askModel(endpoint: Endpoint, prompt: string): Promise<string> {
  const { url, key, model, milliseconds, reasoning } = endpoint;
  const signal = AbortSignal.timeout(milliseconds);
  const messages = [
    { role: 'system', content: INSTRUCTIONS },
    { role: 'user', content: prompt },
  ];
  const request = { model, messages, max_completion_tokens: MOST_TOKENS, reasoning_effort: reasoning };
  try {
    const response = await fetch(`${url}/chat/completions`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) },
      body: JSON.stringify(request),
      redirect: 'manual',
      signal,
    });
    if (!response.ok) {
      await response.body?.cancel();
      const advice =
        response.status === 400 && reasoning ? '. If it does not reason, set COACH_REASONING to omit' : '';
      throw new ModelError(`it answered with status ${response.status}${advice}`);
    }
    return v.parse(completion, await readJson(response)).choices[0].message.content;
  } catch (error) {
    if (error instanceof ModelError) throw error;
    if (signal.aborted) throw new ModelError(`it took over ${milliseconds} ms`);
    if (error instanceof TypeError) throw new ModelError('it cannot be reached');
    throw new ModelError('its reply holds no short, whole answer');
  }
}
