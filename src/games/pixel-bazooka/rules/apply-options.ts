import type { Settings } from '../../../core/settings.ts';
import { populate } from '../level/populate.ts';
import { entitiesOf } from './entities.ts';
import { COUNTS, overridesOf } from './options.ts';
import { reloadTimeOf } from './player.ts';
import type { State } from './state.ts';

/** A new count of enemies or barrels rebuilds the level, as rubble may lie where they go. All else applies in place. */
export function updateOptions(state: State, options: Settings): void {
  const { player, options: before } = state;
  const changed = (key: string): boolean => options[key] !== before[key];
  state.options = { ...options };
  if (state.finale > 0) return;

  player.hearts = Math.max(1, player.hearts + Number(options.hearts) - Number(before.hearts));
  player.hearts = Math.min(player.hearts, Number(options.hearts));
  player.reload = Math.min(player.reload, reloadTimeOf(state));

  const fresh = entitiesOf(populate(state.level, overridesOf(options)));
  if (COUNTS.some(changed)) Object.assign(state, fresh);
  fresh.enemies.forEach(({ armour, weapon }, index) => {
    const enemy = state.enemies[index];
    if (!enemy || enemy.phase === 'dead') return;
    enemy.weapon = weapon;
    if (changed(`armour${index + 1}`)) enemy.armour = armour;
  });
}
