import { HubApp } from './app.ts';
import { HubStage } from './stage.ts';
import { startTheme } from './theme.ts';

startTheme();
customElements.define('hub-stage', HubStage);
customElements.define('hub-app', HubApp);
document.body.append(new HubApp());
