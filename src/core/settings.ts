import * as v from 'valibot';
import type { Message } from './catalogue.ts';
import { common } from './messages/common.ts';
import { settingMessages as m, THEMES } from './messages/settings.ts';
import { between, type Schema } from './schemas.ts';

export type SettingValue = string | number | boolean;
export type Settings = Record<string, SettingValue>;

interface BaseSetting {
  label: Message;
  /** Under the control: when a change will show, where that is not plain to see. */
  note?: Message;
  /** The heading that it stands under in the panel. Without one, the panel leaves it out. */
  section?: Message;
  /** The rules read it, so a change is logged, and anything but the default leaves a run unranked. */
  affectsRules?: boolean;
  /** It does nothing in an expansion, where the panel leaves it out. */
  classicOnly?: boolean;
  /** One stored value serves every game. */
  shared?: boolean;
}

export interface ChoiceSetting extends BaseSetting {
  default: string;
  /** The label of each value. */
  choices: Record<string, Message>;
}

export interface RangeSetting extends BaseSetting {
  default: number;
  min: number;
  max: number;
  step: number;
  /** The value with its unit. */
  withUnit?: (params: { value: number }) => Message;
}

export interface ToggleSetting extends BaseSetting {
  default: boolean;
}

export type Setting = ChoiceSetting | RangeSetting | ToggleSetting;
export type SettingsSchema = Record<string, Setting>;

export type Theme = Exclude<keyof typeof THEMES, 'auto'>;

const volume = { section: m.sound, min: 0, max: 100, step: 5, withUnit: common.percent };

/** What every game offers. A game spreads these into its own schema. */
export const commonSettings = {
  theme: { section: m.look, label: m.theme, default: 'auto', choices: THEMES, shared: true },
  musicVolume: { ...volume, label: m.musicVolume, default: 60 },
  effectsVolume: { ...volume, label: m.effectsVolume, default: 80 },
  haptics: { section: m.sound, label: m.haptics, default: true, shared: true },
  muted: { label: m.muted, default: false, shared: true },
  taught: { label: m.taught, default: false },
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
