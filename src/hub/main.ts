import { HubApp } from './app.ts';
import { HubOutlet } from './frame/outlet.ts';
import { HubLively } from './home/lively.ts';
import { startSky } from './sky.ts';
import { HubStage } from './stage.ts';
import { startTheme } from './theme.ts';

startTheme();
startSky();
customElements.define('hub-lively', HubLively);
customElements.define('hub-outlet', HubOutlet);
customElements.define('hub-stage', HubStage);
customElements.define('hub-app', HubApp);
document.body.append(new HubApp());
