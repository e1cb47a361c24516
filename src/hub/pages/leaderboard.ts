import { mdiEye } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../element/icon.ts';
import './leaderboard.css';

export interface Row {
  /** Rows may share one. */
  rank: number;
  name: string;
  /** A second line under the name. */
  note?: string | TemplateResult;
  /** One for each column. */
  values: string[];
  /** The address of its replay. */
  watch?: string;
}

export interface Board {
  caption: string;
  /** What the rows' names are. */
  subject: string;
  columns: string[];
  rows: Row[];
}

export const watchLink = (href: string, what: string): TemplateResult =>
  html`<a class="button round" href=${href} title="Watch" aria-label="Watch ${what}">${icon(mdiEye)}</a>`;

const line = ({ rank, name, note, values, watch }: Row): TemplateResult => html`
  <tr>
    <td><b class="place" data-rank=${rank}>${rank}</b></td>
    <th scope="row">${name}<small>${note}</small></th>
    ${values.map((value) => html`<td>${value}</td>`)}
    <td>${watch ? watchLink(watch, `number ${rank}, ${name}`) : nothing}</td>
  </tr>
`;

/** A ranked table. It knows nothing of where its rows come from. */
export const leaderboard = ({ caption, subject, columns, rows }: Board): TemplateResult => html`
  <table class="leaderboard">
    <caption class="unseen">
      ${caption}
    </caption>
    <thead>
      <tr>
        <th scope="col"><span class="unseen">Rank</span></th>
        ${[subject, ...columns].map((label) => html`<th scope="col">${label}</th>`)}
        <th scope="col"><span class="unseen">Replay</span></th>
      </tr>
    </thead>
    <tbody>
      ${rows.map(line)}
    </tbody>
  </table>
`;
