import assert from 'node:assert/strict';
import fc from 'fast-check';
import { GameError } from '../../src/core/errors.ts';
import type { GameDefinition } from '../../src/core/game.ts';
import { defaultsOf } from '../../src/core/settings.ts';
import { completeSetup } from '../../src/core/setup.ts';
import { Preferences } from '../../src/element/run/preferences.ts';
import { sharingMessages } from '../../src/hub/messages/sharing.ts';
import { gameHash, parseRoute } from '../../src/hub/route.ts';
import { fuzz } from './fuzz.ts';
import { damagedJson, damagedText } from './mutations.ts';

/** As the app hands an address to an element, and the element reads it. */
function setupAt(game: GameDefinition, hash: string) {
  const { attributes, isCut } = parseRoute(hash);
  if (isCut) throw new GameError('bad-attribute', sharingMessages.linkCutShort);
  const given = Object.entries(attributes).filter(([, value]) => value !== '');
  const asked = given.map(([key, value]) => [key, key === 'level' || key === 'size' ? Number(value) : value]);
  return completeSetup(game, Object.fromEntries(asked));
}

export function fuzzAttributes(game: GameDefinition): void {
  const addresses = Object.entries(game.modes).map(([mode, { takesPuzzle }]) =>
    gameHash(game.tag, completeSetup(game, { mode, ...(takesPuzzle ? { puzzle: '1 2' } : { seed: 'a b' }) })),
  );
  fuzz(`addresses and setups of ${game.tag}`, {
    inputs: damagedText(...addresses, ...addresses.map((hash) => hash.replace(/begin=1&|&end=1/g, ''))),
    runs: 60,
    read: (hash) => setupAt(game, hash),
    use: (setup) => assert.deepEqual(setupAt(game, gameHash(game.tag, setup)), setup),
  });

  const defaults = defaultsOf(game.settings);
  const valuesFor = (attribute: unknown) => {
    const preferences = new Preferences(game.settings);
    preferences.setAttributes(attribute, undefined, false);
    return preferences.values;
  };
  fuzz(`settings of ${game.tag}`, {
    inputs: fc.oneof(damagedJson(JSON.stringify(defaults)), damagedJson('{"muted":true}')),
    runs: 60,
    read: valuesFor,
    use: (values, json) => assert.deepEqual(values, { ...defaults, ...JSON.parse(json) }),
  });
}
