import { html, type TemplateResult } from 'lit';
import { encode } from 'uqr';
import { t } from '../../language.ts';
import { cloudMessages as m } from '../../messages/cloud.ts';

/** Dark on white in every theme, since not every camera reads the reverse. */
export function qrCode(text: string): TemplateResult {
  const { data, size } = encode(text, { border: 4, ecc: 'M' });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return html`<svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label=${t(m.qrCode)}>
    <path d=${squares.join('')} />
  </svg>`;
}
