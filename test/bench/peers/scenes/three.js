import * as three from 'three';
import {
  addCanvas,
  angleOf,
  COUNT,
  eachFrame,
  HEIGHT,
  picture,
  SIDE,
  tintOf,
  WIDTH,
  xOf,
  yOf,
} from './swarm.js';

const renderer = new three.WebGLRenderer({ canvas: addCanvas(), depth: false });
const camera = new three.OrthographicCamera(0, WIDTH, HEIGHT, 0, -1, 1);
const material = new three.MeshBasicMaterial({ map: new three.CanvasTexture(picture()), transparent: true });
const swarm = new three.InstancedMesh(new three.PlaneGeometry(SIDE, SIDE), material, COUNT);
const scene = new three.Scene().add(swarm);
const matrix = new three.Matrix4();
swarm.frustumCulled = false;
swarm.instanceMatrix.setUsage(three.DynamicDrawUsage);
for (let i = 0; i < COUNT; i++) swarm.setColorAt(i, new three.Color(tintOf(i)));

eachFrame((sway) => {
  for (let i = 0; i < COUNT; i++)
    swarm.setMatrixAt(i, matrix.makeRotationZ(angleOf(i, sway)).setPosition(xOf(i, sway), yOf(i, sway), 0));
  swarm.instanceMatrix.needsUpdate = true;
  renderer.render(scene, camera);
});
