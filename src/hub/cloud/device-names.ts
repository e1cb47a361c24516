import type { Device } from '../../progress/protocol.ts';
import { t } from '../language.ts';
import { accountMessages as m } from '../messages/account.ts';

const SYSTEMS = {
  iPhone: 'iPhone',
  iPad: 'iPad',
  Android: 'Android',
  Windows: 'Windows',
  CrOS: 'Chromebook',
  Mac: 'Mac',
  Linux: 'Linux',
};
const BROWSERS = {
  Edg: 'Edge',
  Firefox: 'Firefox',
  FxiOS: 'Firefox',
  Chrome: 'Chrome',
  CriOS: 'Chrome',
  Safari: 'Safari',
};

export function deviceName(): string {
  const found = (names: Record<string, string>): string | undefined =>
    Object.entries(names).find(([mark]) => navigator.userAgent.includes(mark))?.[1];
  const program = matchMedia('(display-mode: standalone)').matches
    ? m.installedApp
    : (found(BROWSERS) ?? m.unknownBrowser);
  return t(m.deviceName({ program, system: found(SYSTEMS) ?? m.unknownSystem }));
}

/** Oldest first. Those that share a name are numbered, and every device of the account shows the same numbers. */
export function withUniqueNames(devices: readonly Device[]): Device[] {
  const taken = new Set(devices.map(({ name }) => name));
  return devices
    .toSorted((a, b) => a.created - b.created)
    .map((device) => {
      if (!devices.some(({ id, name }) => name === device.name && id !== device.id)) return device;
      let number = 1;
      while (taken.has(`${device.name} (${number})`)) number++;
      const name = `${device.name} (${number})`;
      taken.add(name);
      return { id: device.id, created: device.created, name };
    });
}
