import type { Run } from '../../core/run.ts';
import { optionsOf, sameSettings, type Settings } from '../../core/settings.ts';

/**
 * How a run takes new rule settings. As a rule they are logged in it, which unranks it. But a run that has not
 * started is dealt again with them, and one with no move yet is restarted if that makes it ranked again.
 */
export function optionChangeFor(
  run: Run,
  isIdle: boolean,
  options: Settings,
): 'log' | 'redeal' | 'restart' | 'none' {
  const { origin, tick, log } = run.data;
  if (isIdle && tick === 0 && log.length === 0)
    return sameSettings(origin.options, options) ? 'none' : 'redeal';
  const unmoved = run.report().moves === 0 && log.every(([, kind]) => kind !== 'extra');
  const isStandard = sameSettings(options, optionsOf(run.game.settings));
  return unmoved && isStandard && run.unrankedBy === 'settings' ? 'restart' : 'log';
}
