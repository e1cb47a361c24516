import { Particle, ParticleContainer, Texture, WebGLRenderer } from 'pixi.js';
import { addCanvas, angleOf, COUNT, eachFrame, HEIGHT, picture, tintOf, WIDTH, xOf, yOf } from './swarm.js';

// The renderer by itself is Pixi at its lightest: `Application` fetches more in a second round trip.
const renderer = new WebGLRenderer();

void renderer
  .init({ canvas: addCanvas(), width: WIDTH, height: HEIGHT, skipExtensionImports: true })
  .then(() => {
    const texture = Texture.from(picture());
    const particles = Array.from(
      { length: COUNT },
      (_, i) => new Particle({ texture, tint: tintOf(i), anchorX: 0.5, anchorY: 0.5 }),
    );
    const swarm = new ParticleContainer({
      texture,
      particles,
      dynamicProperties: { position: true, rotation: true },
    });
    swarm.update();
    eachFrame((sway) => {
      for (let i = 0; i < COUNT; i++) {
        const particle = particles[i];
        particle.x = xOf(i, sway);
        particle.y = yOf(i, sway);
        particle.rotation = angleOf(i, sway);
      }
      renderer.render(swarm);
    });
  });
