import * as v from 'valibot';
import { parseOrThrow, parseJsonOrThrow } from '../../core/errors.ts';
import {
  defaultsOf,
  optionsOf,
  type Settings,
  type SettingsSchema,
  settingsSchema,
  valueSchema,
} from '../../core/settings.ts';
import { elementErrors } from '../messages/element.ts';

/**
 * Which of the player's rule settings apply to a run:
 * - `own`: all of them.
 * - `seeded`: it starts as it does for everyone, so only those changed in this element.
 * - `resumed`: it is ranked so far, so only those changed while it shows, where the player is told the cost.
 * - `standard`: none, as in a daily.
 */
export type RuleScope = 'own' | 'seeded' | 'resumed' | 'standard';

/** A game's settings in layers: defaults, what is stored, the page's attributes, the player's changes. */
export class Preferences {
  /** For the current run. */
  values: Settings;
  #scope: RuleScope = 'own';
  #stored: Settings = {};
  #attributes: Settings = {};
  #chosen: Settings = {};
  #chosenInRun: Settings = {};

  constructor(private readonly schema: SettingsSchema) {
    this.values = defaultsOf(schema);
  }

  /** The values that the rules read. */
  get options(): Settings {
    return optionsOf(this.schema, this.values);
  }

  get scope(): RuleScope {
    return this.#scope;
  }

  set scope(scope: RuleScope) {
    this.#scope = scope;
    this.#chosenInRun = {};
    this.#flatten();
  }

  /** The values that the rules would read in another run. */
  optionsIn(scope: RuleScope): Settings {
    return optionsOf(this.schema, this.#valuesIn(scope));
  }

  /** A value that this version does not know is ignored, and stays in storage. */
  setStored(stored: Record<string, unknown>): void {
    this.#stored = {};
    for (const [key, setting] of Object.entries(this.schema)) {
      const value = stored[key];
      if (v.is(valueSchema(setting), value)) this.#stored[key] = value as Settings[string];
    }
    this.#flatten();
  }

  /** Throws for a bad value, and then changes nothing. `settings` is an object or its JSON. */
  setAttributes(settings: unknown, theme: string | undefined, muted: boolean): void {
    const { badSettings, badTheme } = elementErrors;
    const schema = settingsSchema(this.schema);
    const given =
      typeof settings === 'string' ? parseJsonOrThrow(settings, 'bad-attribute', badSettings) : settings;
    const attributes: Settings = {
      ...parseOrThrow(schema, given, 'bad-attribute', badSettings),
      ...(theme && parseOrThrow(schema, { theme }, 'bad-attribute', badTheme)),
      ...(muted && { muted }),
    };
    // The later change wins, whether it is the page's or the player's.
    for (const key of Object.keys(attributes).filter((name) => attributes[name] !== this.#attributes[name]))
      for (const layer of [this.#chosen, this.#chosenInRun]) delete layer[key];
    this.#attributes = attributes;
    this.#flatten();
  }

  choose(changes: Settings): void {
    for (const layer of [this.#stored, this.#chosen, this.#chosenInRun]) Object.assign(layer, changes);
    this.#flatten();
  }

  #flatten(): void {
    this.values = this.#valuesIn(this.#scope);
  }

  /** The page's attributes hold in every scope. */
  #valuesIn(scope: RuleScope): Settings {
    const { schema } = this;
    const withoutRules = (settings: Settings): Settings =>
      Object.fromEntries(Object.entries(settings).filter(([key]) => !schema[key].affectsRules));
    return {
      ...defaultsOf(schema),
      ...(scope === 'own' ? this.#stored : withoutRules(this.#stored)),
      ...this.#attributes,
      ...(scope === 'own' || scope === 'seeded' ? this.#chosen : withoutRules(this.#chosen)),
      ...(scope === 'resumed' && this.#chosenInRun),
    };
  }
}
