import { angleOf, COUNT, HEIGHT, picture, swayAt, tintOf, WIDTH, xOf, yOf } from './swarm.js';

/** The scene is the same in both versions of Phaser. */
export function showImages({ Game, WEBGL }) {
  let images;
  const scene = {
    create() {
      this.textures.addCanvas('sprite', picture());
      images = Array.from({ length: COUNT }, (_, i) => this.add.image(0, 0, 'sprite').setTint(tintOf(i)));
    },
    update(time) {
      const sway = swayAt(time);
      for (let i = 0; i < COUNT; i++) {
        const image = images[i];
        image.x = xOf(i, sway);
        image.y = yOf(i, sway);
        image.rotation = angleOf(i, sway);
      }
    },
  };
  return new Game({
    type: WEBGL,
    width: WIDTH,
    height: HEIGHT,
    banner: false,
    audio: { noAudio: true },
    scene,
  });
}
