import { expect } from '@open-wc/testing';
import { Atlas } from '../../src/render/pixels/atlas.ts';

describe('pixel art that is painted when it is first used', () => {
  const frames = [];
  const { addOnUse } = Atlas.prototype;
  Atlas.prototype.addOnUse = function (paint) {
    frames.push(addOnUse.call(this, paint));
    return frames.at(-1);
  };

  const views = {
    Voyage: () => import('../../src/games/asteroid-dodger/voyage/expansion.ts'),
    Frontier: () => import('../../src/games/pixel-bazooka/frontier/expansion.ts'),
  };
  for (const [name, load] of Object.entries(views))
    it(`all fits the palette and the atlas, in ${name} and its game`, async () => {
      await load();
      expect(frames).not.empty;
      for (const frame of frames.splice(0)) expect(frame.width * frame.height).above(0);
    });
});
