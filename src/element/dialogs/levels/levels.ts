import { html } from 'lit';
import { menuMessages } from '../../messages/dialogs.ts';
import { card } from '../card/card.ts';
import type { DialogContext, RenderDialog } from '../context.ts';
import { LevelProgress } from './progress.ts';
import { openTiles } from './tiles.ts';

/** Loads the map of the mode in play, and says so meanwhile. If it does not load, the tiles stand in. */
function openWithMap(context: DialogContext, opener: 'openMap' | 'openFinale'): RenderDialog {
  const { host, current, deferred, close } = context;
  const progress = new LevelProgress(context, current.run.setup.mode);
  let render: RenderDialog = ({ t }) =>
    card(t, {
      kind: 'question',
      title: progress.info.label,
      close,
      body: html`<p>${t(menuMessages.loading)}</p>`,
    });
  const load = async (): Promise<void> => {
    try {
      const loading = [import('../map/index.ts'), deferred.loadMap!(), progress.readAll()] as const;
      const [dialogs, { map }] = await Promise.all(loading);
      render = dialogs[opener](context, map, progress);
    } catch {
      render = openTiles(context, progress.mode);
    }
    host.requestUpdate();
  };
  void load();
  return (latest) => render(latest);
}

/** The choice of level, in the mode that is asked for or else in the one nearest to the run on show. */
export function openLevels(context: DialogContext, asked?: string): RenderDialog {
  const { runs, current, deferred } = context;
  const { modes } = runs.game;
  const { setup } = current.run;
  const mode = asked ?? (setup.level ? setup.mode : (modes[setup.mode].pack ?? Object.keys(modes)[0]));
  return deferred.loadMap && mode === setup.mode ? openWithMap(context, 'openMap') : openTiles(context, mode);
}

export const openFinale = (context: DialogContext): RenderDialog => openWithMap(context, 'openFinale');
