import { mdiCalendarStar, mdiCheck, mdiMenu, mdiRestart, mdiShareVariant } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { copyField } from '../../../copy-field.ts';
import { focusBoard } from '../../../host.ts';
import { iconButton } from '../../../hud.ts';
import { icon } from '../../../icon.ts';
import { dailyMessages as m } from '../../../messages/daily.ts';
import { resultMessages } from '../../../messages/dialogs.ts';
import { copyMessages } from '../../../messages/export.ts';
import { isOutdated } from '../../../run/daily-request.ts';
import type { DialogContext } from '../../context.ts';
import type { DailyResult } from './daily-result.ts';

/** Leads from yesterday's daily, which was in play at midnight, to today's. */
export function todayButton({ t, host, runs, current }: DialogContext): unknown {
  if (current.playback || !isOutdated(host, current.run.setup)) return nothing;
  const play = (): void => {
    runs.play();
    focusBoard(host);
  };
  return html`<button class="secondary" @click=${play}>${icon(mdiCalendarStar)}${t(m.playToday)}</button>`;
}

/** The main button shares a daily that is done, and otherwise tries it again. */
export function dailyButtons(context: DialogContext, daily: DailyResult): TemplateResult {
  const { t, host, open } = context;
  const { record, isCopied, uncopied } = daily;
  const again = (): void => host.start();
  const main = record.done
    ? html`${icon(isCopied ? mdiCheck : mdiShareVariant)}${t(isCopied ? m.copied : m.share)}`
    : html`${icon(mdiRestart)}${t(m.tryAgain)}`;
  return html`${uncopied ? html`<p role="alert">${t(copyMessages.byHand)}</p>` : nothing}
    ${copyField(t(copyMessages.field), uncopied)}
    <div class="row daily-buttons">
      ${iconButton(t(resultMessages.menu), mdiMenu, () => open('menu'))}
      ${record.done ? iconButton(t(resultMessages.playAgain), mdiRestart, again) : nothing}
      <button class="primary" aria-live="polite" @click=${record.done ? () => daily.share() : again}>
        ${main}
      </button>
      <slot name="next">${todayButton(context)}</slot>
    </div>`;
}
