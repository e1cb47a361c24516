import { mdiCheckBold, mdiPlay, mdiTrophy } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { common } from '../../../core/messages/common.ts';
import { icon } from '../../../element/icon.ts';
import { inlineStyle } from '../../../element/inline-style.ts';
import { findManifest, manifests } from '../../../games/index.ts';
import type { GameManifest } from '../../../progress/game-manifest.ts';
import { PAY } from '../../../progress/stats/pay.ts';
import type { AchievementProgress } from '../../../progress/stats/types.ts';
import { HubElement } from '../../components/hub-element.ts';
import '../../components/missions.ts';
import { cover } from '../../components/progress-parts.ts';
import { t } from '../../language.ts';
import { achievementsMessages as m } from '../../messages/achievements.ts';
import { appMessages } from '../../messages/app.ts';
import { gameHash } from '../../route.ts';
import { store } from '../../state/store.ts';
import './achievements.css';

const countEarned = (goals: AchievementProgress[]): number => goals.filter(({ earned }) => earned).length;
const shareDone = ({ progress, goal }: AchievementProgress): number => progress / goal;

const badge = (emblem: string, earned: boolean, game?: string): TemplateResult =>
  html`<span
    class="medal"
    .style=${inlineStyle(game ? `--hue: ${findManifest(game)!.hue}` : '')}
    ?data-earned=${earned}
    >${icon(emblem)}</span
  >`;

const meter = ({ name, progress, goal }: AchievementProgress): TemplateResult =>
  html`<p class="meter">
    <progress max=${goal} value=${progress} aria-label=${t(name)}></progress>
    <bdi>${t.number(progress)} / ${t.number(goal)}</bdi>
  </p>`;

const tile = (goal: AchievementProgress): TemplateResult => html`
  <li class="panel lead-in achievement" ?data-earned=${goal.earned}>
    ${badge(goal.emblem, goal.earned, goal.game)}
    <div>
      <h3>${t(goal.name)}</h3>
      <p class="muted">${t(goal.task)}</p>
      ${goal.earned ? html`<p class="meter">${icon(mdiCheckBold)} ${t(m.earned)}</p>` : meter(goal)}
    </div>
  </li>
`;

function nextUp(goal: AchievementProgress): TemplateResult {
  const { tag, title } = findManifest(goal.game) ?? manifests[0];
  return html`<div class="lead-in next-up">
    <div>
      <p><span class="muted">${t(m.nextUp)}</span> <b>${t(goal.name)}</b></p>
      <p class="muted">${t(goal.task)}</p>
    </div>
    <a class="button sunny" href=${gameHash(tag)} aria-label=${t(appMessages.playGame({ game: title }))}
      >${icon(mdiPlay)} ${t(common.play)}</a
    >
  </div>`;
}

function banner(goals: AchievementProgress[]): TemplateResult {
  const earned = countEarned(goals);
  const [nearest] = goals.filter((goal) => !goal.earned).toSorted((a, b) => shareDone(b) - shareDone(a));
  const note = nearest ? m.eachPays({ coins: PAY.achievement }) : m.allEarned;
  return html`<section class="banner">
    <div class="lead-in">
      ${badge(mdiTrophy, true)}
      <div>
        <h2>
          ${t(earned ? m.earnedCount({ earned, total: goals.length }) : m.toWin({ total: goals.length }))}
        </h2>
        <p class="muted">${t(note)}</p>
        <progress max=${goals.length} value=${earned} aria-label=${t(m.badgesEarned)}></progress>
      </div>
    </div>
    ${nearest ? nextUp(nearest) : nothing}
  </section>`;
}

/** With no manifest, the achievements that span the games. */
function group(all: AchievementProgress[], manifest?: GameManifest): TemplateResult | typeof nothing {
  const goals = all.filter(({ game }) => game === manifest?.tag);
  if (goals.length === 0) return nothing;
  return html`<section>
    <h2 class="heading achievements-heading">
      ${manifest ? cover(manifest.tag) : html`<img class="cover" src="logo.svg" alt="" />`}
      ${t(manifest?.title ?? m.wholeArcade)}
      <small class="muted">${t(m.groupCount({ earned: countEarned(goals), total: goals.length }))}</small>
    </h2>
    <ul class="columns achievement-list">
      ${goals.map(tile)}
    </ul>
  </section>`;
}

export default class AchievementsPage extends HubElement {
  protected override render(): unknown {
    const goals = store.summary?.achievements;
    return (
      goals &&
      html`${banner(goals)}<hub-missions
        ></hub-missions>${group(goals)}${manifests.map((manifest) => group(goals, manifest))}`
    );
  }
}
