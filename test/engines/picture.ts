import type { Locator } from 'playwright-core';
import type { Tab } from './tab.ts';

export interface Picture {
  colours: number;
  /** The share of pixels that differ sharply from their neighbour. */
  edges: number;
}

/** Measures a screenshot of the canvas, with the HUD hidden. The browser itself decodes it. */
export async function pictureOf(tab: Tab, game: Locator): Promise<Picture> {
  await game.evaluate((element) => {
    element.classList.add('bare');
    return new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
  });
  const screenshot = await tab.engine.screenshot();
  return game.evaluate(async (element, base64) => {
    element.classList.remove('bare');
    const image = await createImageBitmap(
      new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]),
    );
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    const pixels = new Uint32Array(data.buffer);
    const isEdge = (at: number) =>
      [0, 1, 2].some((rgb) => Math.abs(data[at + rgb] - data[at + rgb + 4]) > 24);
    return {
      colours: new Set(pixels).size,
      edges: pixels.filter((_, index) => isEdge(index * 4)).length / pixels.length,
    };
  }, screenshot);
}
