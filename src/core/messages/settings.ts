import { defineMessages } from '../catalogue.ts';

/** The settings that more than one game has. */
export const settingMessages = defineMessages('settings', {
  look: 'Look',
  sound: 'Sound',
  theme: 'Theme',
  musicVolume: 'Music volume',
  effectsVolume: 'Effects volume',
  haptics: 'Vibration',
  muted: 'Mute',
  taught: 'Tutorial seen',
  shake: 'Shake and flash',
  particles: 'Particles',
});

export const THEMES = defineMessages('themes', {
  auto: 'System',
  light: 'Light',
  dark: 'Dark',
  neon: 'Neon',
  wooden: 'Wooden',
});
