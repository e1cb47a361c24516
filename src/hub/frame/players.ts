// What the frame shows of profiles. Its code loads only on a device that has several.
import { html, nothing, type TemplateResult } from 'lit';
import { pageNotice } from '../components/notices.ts';
import { t } from '../language.ts';
import { frameMessages as m } from '../messages/frame.ts';
import { profiles } from '../profiles/profiles.ts';

function switcher(): TemplateResult {
  // Offline and not yet cached, the page still plays as its own profile.
  if (!customElements.get('hub-switcher')) import('../profiles/switcher.ts').catch(() => {});
  return html`<hub-switcher></hub-switcher>`;
}

/** The Players page lists them itself. */
export const playerSwitcher = (page: string): TemplateResult | typeof nothing =>
  profiles.areShown && page !== 'players' ? switcher() : nothing;

export const removedNotice = (): TemplateResult =>
  pageNotice(
    m.whoIsPlaying,
    html`<p role="alert">${t(m.playerRemoved)}</p>
      ${switcher()}`,
  );
