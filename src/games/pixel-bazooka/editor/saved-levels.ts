import { LevelLibrary } from '../../../element/dialogs/editor/level-library.ts';
import type { SaveClient } from '../../../element/run/save-client.ts';
import { formatLevel } from '../frontier/level/text.ts';
import type { Level } from '../level/types.ts';

export class SavedLevels extends LevelLibrary {
  constructor(saves: SaveClient) {
    super(saves, 'pixel-bazooka');
  }

  save(level: Level): Promise<void> {
    return this.keep({ name: level.name, text: formatLevel(level) });
  }
}
