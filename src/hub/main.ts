import { loadWithPad } from '../element/gamepad/pads.ts';
import { HubApp } from './app.ts';
import { GameOutlet } from './frame/game-outlet.ts';
import { startLanguage } from './language.ts';
import { startTheme } from './theme.ts';

startTheme();
customElements.define('hub-game', GameOutlet);
customElements.define('hub-app', HubApp);
// Modules that load later may word text as they are imported.
void startLanguage().then(() => {
  document.body.append(new HubApp());
  loadWithPad(window, async () => (await import('./gamepad.ts')).startGamepad());
});
