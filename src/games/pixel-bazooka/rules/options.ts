// Edit mode: the settings that the rules read.
import type { ChoiceSetting, Settings, SettingsSchema } from '../../../core/settings.ts';
import type { Orders } from '../level/muster.ts';
import { LIMITS, type Weapon } from '../level/types.ts';

/** The choice that leaves a thing as the level has it. */
const DESIGNED = 'level';
const WEAPON_NAMES: Record<Weapon, string> = { slingshot: 'Slingshot', bow: 'Bow', gun: 'Gun' };
const ROLL = Array.from({ length: LIMITS.enemies }, (_, index) => index + 1);

const player = { section: 'Edit mode: player', affectsRules: true };
const enemies = { section: 'Edit mode: enemies', affectsRules: true };
const level = { section: 'Edit mode: level', affectsRules: true };
const multiplier = { default: 1, min: 0.5, max: 2, step: 0.25, unit: '×' };

const override = (label: string, choices: Record<string, string>): ChoiceSetting => ({
  label,
  default: DESIGNED,
  choices: { [DESIGNED]: 'Auto', ...choices },
});

const count = (label: string, numbers: number[]): ChoiceSetting =>
  override(label, Object.fromEntries(numbers.map((number) => [number, `${number}`])));

const gear = ROLL.flatMap((number) => {
  const place = { section: 'Edit mode: each enemy', affectsRules: true };
  return [
    [`armour${number}`, { ...place, ...override(`Enemy ${number} armour`, { on: 'On', off: 'Off' }) }],
    [`weapon${number}`, { ...place, ...override(`Enemy ${number} weapon`, WEAPON_NAMES) }],
  ] as const;
});

export const ruleSettings = {
  hearts: { ...player, label: 'Hearts', default: 3, min: 1, max: 10, step: 1 },
  power: { ...player, ...multiplier, label: 'Bazooka power' },
  reload: { ...player, label: 'Reload time', default: 1.5, min: 0.5, max: 3, step: 0.25, unit: ' s' },
  enemies: { ...enemies, ...count('Enemies', ROLL) },
  weapon: { ...enemies, ...override('Weapons', WEAPON_NAMES) },
  fireRate: {
    ...enemies,
    label: 'Firing rate',
    default: 'medium',
    choices: { slow: 'Slow', medium: 'Medium', fast: 'Fast' },
  },
  accuracy: { ...enemies, label: 'Accuracy', default: 70, min: 0, max: 100, step: 5, unit: '%' },
  tnt: { ...level, ...count('TNT barrels', [0, ...ROLL]) },
  plain: { ...level, ...count('Plain barrels', [0, ...ROLL]) },
  explosions: { ...level, ...multiplier, label: 'Explosion power' },
  gravity: { ...level, ...multiplier, label: 'Gravity' },
  ...Object.fromEntries(gear),
} satisfies SettingsSchema;

export const COUNTS = ['enemies', 'tnt', 'plain'] as const;

export function ordersOf(options: Settings): Orders {
  const chosen = (key: string): string | undefined =>
    options[key] === DESIGNED ? undefined : `${options[key]}`;
  return {
    ...Object.fromEntries(COUNTS.filter(chosen).map((key) => [key, Number(options[key])])),
    armour: ROLL.map((number) =>
      chosen(`armour${number}`) ? options[`armour${number}`] === 'on' : undefined,
    ),
    weapons: ROLL.map((number) => (chosen(`weapon${number}`) ?? chosen('weapon')) as Weapon | undefined),
  };
}
