import { html } from 'lit';
import type { Hud, Tool } from '../../../../element/presentation.ts';
import { hudOf as classicHud } from '../../view/hud.ts';
import type { FrontierContext } from '../controls/context.ts';
import { choicesIn, type FrontierControls } from '../controls/controls.ts';
import { MISSILE_NAMES } from '../messages/play.ts';
import { CHOICES } from '../rules/state.ts';
import { battleOf, lessonOf } from './battle.ts';
import { MISSILE_ICONS } from './icons.ts';

function missileTools(context: FrontierContext): Tool[] {
  const { state } = context;
  if (state.level.missiles.length === 0) return [];
  return choicesIn(state).map((choice) => ({
    label: MISSILE_NAMES[choice],
    icon: MISSILE_ICONS[choice],
    key: String(CHOICES.indexOf(choice) + 1),
    pressed: state.chosen === choice,
    ...(choice !== 'plain' && { badge: state.stock[choice], disabled: state.stock[choice] === 0 }),
    use: () => context.play(choice),
  }));
}

/** The classic HUD, with a button for each missile after its four tools. */
export function hudOf(context: FrontierContext, controls: FrontierControls): Hud {
  const { state, playing, t } = context;
  const battle = battleOf(context);
  const hud = classicHud(context, controls, battle);
  const lesson = playing && !state.finale && !controls.tooEarly && !battle.advice && lessonOf(context);
  return {
    ...hud,
    tools: [...hud.tools!, ...missileTools(context)],
    ...(lesson && {
      overlay: html`<p class="advice lesson" role="status"><b>${t(battle.name)}</b>${t(lesson)}</p>`,
    }),
  };
}
