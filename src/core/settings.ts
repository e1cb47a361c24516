import * as v from 'valibot';
import { between, type Schema } from './schemas.ts';
import { THEMES } from './themes.ts';

export type SettingValue = string | number | boolean;
export type Settings = Record<string, SettingValue>;

interface BaseSetting {
  label: string;
  /** The heading that it stands under in the panel. Without one, the panel leaves it out. */
  section?: string;
  /** The rules read it, so a change is logged, and anything but the default leaves a run unranked. */
  affectsRules?: boolean;
  /** One stored value serves every game. */
  shared?: boolean;
}

export interface ChoiceSetting extends BaseSetting {
  default: string;
  /** The label of each value. */
  choices: Record<string, string>;
}

export interface RangeSetting extends BaseSetting {
  default: number;
  min: number;
  max: number;
  step: number;
  unit?: string;
}

export interface ToggleSetting extends BaseSetting {
  default: boolean;
}

export type Setting = ChoiceSetting | RangeSetting | ToggleSetting;
export type SettingsSchema = Record<string, Setting>;

export type Theme = Exclude<keyof typeof THEMES, 'auto'>;

const volume = { section: 'Sound', min: 0, max: 100, step: 5, unit: '%' };

/** What every game offers. A game spreads these into its own schema. */
export const commonSettings = {
  theme: { section: 'Look', label: 'Theme', default: 'auto', choices: THEMES, shared: true },
  musicVolume: { ...volume, label: 'Music volume', default: 60 },
  effectsVolume: { ...volume, label: 'Effects volume', default: 80 },
  haptics: { section: 'Sound', label: 'Vibration', default: true, shared: true },
  muted: { label: 'Mute', default: false, shared: true },
  taught: { label: 'Tutorial seen', default: false },
} satisfies SettingsSchema;

export const defaultsOf = (schema: SettingsSchema): Settings =>
  Object.fromEntries(Object.entries(schema).map(([key, setting]) => [key, setting.default]));

/** The part of `settings` that the rules read. */
export const optionsOf = (schema: SettingsSchema, settings: Settings = defaultsOf(schema)): Settings =>
  Object.fromEntries(Object.entries(settings).filter(([key]) => schema[key].affectsRules));

export const sameSettings = (a: Settings, b: Settings): boolean =>
  Object.keys({ ...a, ...b }).every((key) => a[key] === b[key]);

export function valueSchema(setting: Setting): Schema<SettingValue> {
  if ('choices' in setting) return v.picklist(Object.keys(setting.choices));
  if (!('step' in setting)) return v.boolean();
  const { min, max, step } = setting;
  const onStep = (value: number): boolean => Number.isInteger(Math.fround((value - min) / step));
  return v.pipe(between(min, max), v.check(onStep, `Expected steps of ${step}`));
}

/** Accepts any of the game's settings, and nothing else. */
export function settingsSchema(schema: SettingsSchema): Schema<Settings> {
  const entries = Object.entries(schema).map(([key, setting]) => [
    key,
    v.exactOptional(valueSchema(setting)),
  ]);
  return v.strictObject(
    Object.fromEntries(entries),
    `Expected settings among ${Object.keys(schema).join(', ')}`,
  );
}
