import * as v from 'valibot';
import { admit, admitJson } from '../core/errors.ts';
import {
  defaultsOf,
  optionsOf,
  type Settings,
  type SettingsSchema,
  settingsSchema,
  valueSchema,
} from '../core/settings.ts';

/** A game's settings in layers: defaults, what is stored, the page's attributes, the player's changes. */
export class Preferences {
  values: Settings;
  #stored: Settings = {};
  #attributes: Settings = {};
  #chosen: Settings = {};

  constructor(private readonly schema: SettingsSchema) {
    this.values = defaultsOf(schema);
  }

  /** The values that the rules read. */
  get options(): Settings {
    return optionsOf(this.schema, this.values);
  }

  /** A value that this version does not know is passed over, and stays in storage. */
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
    const check = (given: unknown, lead: string): Settings =>
      admit(settingsSchema(this.schema), given, 'bad-attribute', lead);
    const lead = 'The settings attribute was ignored';
    const attributes: Settings = {
      ...check(typeof settings === 'string' ? admitJson(settings, 'bad-attribute', lead) : settings, lead),
      ...(theme && check({ theme }, 'The theme attribute was ignored')),
      ...(muted && { muted }),
    };
    // The later word wins, whether it is the page's or the player's.
    for (const key in attributes) if (attributes[key] !== this.#attributes[key]) delete this.#chosen[key];
    this.#attributes = attributes;
    this.#flatten();
  }

  choose(changes: Settings): void {
    Object.assign(this.#chosen, changes);
    Object.assign(this.#stored, changes);
    this.#flatten();
  }

  #flatten(): void {
    this.values = { ...defaultsOf(this.schema), ...this.#stored, ...this.#attributes, ...this.#chosen };
  }
}
