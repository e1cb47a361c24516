import { mdiEye, mdiLockOutline, mdiSwordCross } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import type { Message } from '../../../core/catalogue.ts';
import { icon } from '../../../element/icon.ts';
import { typedName } from '../../components/text.ts';
import { t } from '../../language.ts';
import { statsMessages as m } from '../../messages/stats.ts';
import './leaderboard.css';

export interface TableRow {
  /** Rows may share one. */
  rank: number;
  name: string;
  /** A player typed the name. */
  isNickname?: boolean;
  /** A second line under the name. */
  note?: string | TemplateResult;
  /** One for each column. */
  values: string[];
  /** The address of its replay. */
  watch?: string;
  /** The address at which to play against it. */
  challenge?: string;
  /** Why it cannot be watched yet. */
  locked?: Message;
  /** It is the player's, among other people's. */
  own?: boolean;
  /** Rows are left out above it. */
  afterGap?: boolean;
}

export interface LeaderboardProps {
  caption: Message;
  /** What the rows' names are. */
  subject: Message;
  columns: Message[];
  rows: TableRow[];
}

const roundLink = (title: Message, path: string, href: string, label: Message): TemplateResult =>
  html`<a class="button round" href=${href} title=${t(title)} aria-label=${t(label)}>${icon(path)}</a>`;

export const watchLink = (href: string, label: Message): TemplateResult =>
  roundLink(m.watch, mdiEye, href, label);

function actions({ rank, name, watch, challenge, locked }: TableRow): TemplateResult {
  return html`${watch ? watchLink(watch, m.watchRow({ rank, name })) : nothing}
  ${challenge ? roundLink(m.challenge, mdiSwordCross, challenge, m.challengeRow({ rank, name })) : nothing}
  ${locked ? html`<span role="img" title=${t(locked)} aria-label=${t(locked)}>${icon(mdiLockOutline)}</span>` : nothing}`;
}

const line = (row: TableRow): TemplateResult => html`
  <tr ?data-own=${row.own} ?data-after-gap=${row.afterGap}>
    <td><b class="place" data-rank=${row.rank}>${t.number(row.rank)}</b></td>
    <th scope="row">
      ${row.isNickname ? typedName(row.name) : row.name}
      ${row.own ? html`<b class="you">${t(m.you)}</b>` : nothing}<small>${row.note}</small>
    </th>
    ${row.values.map((value) => html`<td>${value}</td>`)}
    <td><div class="actions">${actions(row)}</div></td>
  </tr>
`;

/** A ranked table. It knows nothing of where its rows come from. */
export const leaderboard = ({ caption, subject, columns, rows }: LeaderboardProps): TemplateResult => html`
  <table class="leaderboard">
    <caption class="visually-hidden">
      ${t(caption)}
    </caption>
    <thead>
      <tr>
        <th scope="col"><span class="visually-hidden">${t(m.rank)}</span></th>
        ${[subject, ...columns].map((label) => html`<th scope="col">${t(label)}</th>`)}
        <th scope="col"><span class="visually-hidden">${t(m.replay)}</span></th>
      </tr>
    </thead>
    <tbody>
      ${rows.map(line)}
    </tbody>
  </table>
`;
