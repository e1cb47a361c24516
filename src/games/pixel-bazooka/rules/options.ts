// Edit mode: the settings that the rules read.
import type { Message } from '../../../core/catalogue.ts';
import { common } from '../../../core/messages/common.ts';
import type { ChoiceSetting, Settings, SettingsSchema } from '../../../core/settings.ts';
import type { Overrides } from '../level/populate.ts';
import { LIMITS, type Weapon } from '../level/types.ts';
import { FIRE_RATE_NAMES, optionMessages as m, WEAPON_NAMES } from '../messages/settings.ts';

/** The choice that leaves a thing as the level has it. */
const AS_DESIGNED = 'level';
const ENEMY_NUMBERS = Array.from({ length: LIMITS.enemies }, (_, index) => index + 1);

const player = { section: m.playerSection, affectsRules: true };
const enemies = { section: m.enemiesSection, affectsRules: true };
const level = { section: m.levelSection, affectsRules: true };
const eachEnemy = { section: m.eachEnemySection, affectsRules: true };
const multiplier = { default: 1, min: 0.5, max: 2, step: 0.25, withUnit: m.multiplier };

const override = (label: Message, choices: Record<string, Message>): ChoiceSetting => ({
  label,
  default: AS_DESIGNED,
  choices: { [AS_DESIGNED]: m.auto, ...choices },
});

const count = (label: Message, values: number[]): ChoiceSetting =>
  override(label, Object.fromEntries(values.map((value) => [value, common.number({ value })])));

const equipment = ENEMY_NUMBERS.flatMap((number): [string, ChoiceSetting][] => [
  [`armour${number}`, { ...eachEnemy, ...override(m.enemyArmour({ number }), { on: m.on, off: m.off }) }],
  [`weapon${number}`, { ...eachEnemy, ...override(m.enemyWeapon({ number }), WEAPON_NAMES) }],
]);

export const ruleSettings = {
  hearts: { ...player, label: m.hearts, default: 3, min: 1, max: 10, step: 1 },
  power: { ...player, ...multiplier, label: m.power },
  reload: { ...player, label: m.reload, default: 1.5, min: 0.5, max: 3, step: 0.25, withUnit: m.seconds },
  enemies: { ...enemies, ...count(m.enemies, ENEMY_NUMBERS) },
  weapon: { ...enemies, ...override(m.weapons, WEAPON_NAMES) },
  fireRate: { ...enemies, label: m.fireRate, default: 'medium', choices: FIRE_RATE_NAMES },
  accuracy: {
    ...enemies,
    label: m.accuracy,
    default: 70,
    min: 0,
    max: 100,
    step: 5,
    withUnit: common.percent,
  },
  tnt: { ...level, ...count(m.tnt, [0, ...ENEMY_NUMBERS]) },
  plain: { ...level, ...count(m.plain, [0, ...ENEMY_NUMBERS]) },
  explosions: { ...level, ...multiplier, label: m.explosions },
  gravity: { ...level, ...multiplier, label: m.gravity },
  ...Object.fromEntries(equipment),
} satisfies SettingsSchema;

export const COUNTS = ['enemies', 'tnt', 'plain'] as const;

export function overridesOf(options: Settings): Overrides {
  const chosen = (key: string): string | undefined =>
    options[key] === AS_DESIGNED ? undefined : `${options[key]}`;
  return {
    ...Object.fromEntries(COUNTS.filter(chosen).map((key) => [key, Number(options[key])])),
    armour: ENEMY_NUMBERS.map((n) => (chosen(`armour${n}`) ? options[`armour${n}`] === 'on' : undefined)),
    weapons: ENEMY_NUMBERS.map((n) => (chosen(`weapon${n}`) ?? chosen('weapon')) as Weapon | undefined),
  };
}
