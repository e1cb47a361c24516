/** GLSL that the three places share. `bottom` is the box's lower edge, and depths are positive inside a shape. */
export const shapes = /* glsl */ `
uniform float bottom;
float inside(float depth) {
  return smoothstep(-.002, .002, depth);
}
float stroke(float away, float width) {
  return inside(width - abs(away));
}
float lamp(vec2 offset, float size) {
  float away = length(offset) / size;
  return (1. - smoothstep(.6, 1.2, away)) + .45 * exp(-away * .6);
}
// Dims what lies behind the balls.
float calm(vec2 p) {
  return mix(.55, 1., max(smoothstep(.26, .5, abs(p.x)), smoothstep(-.1, .5, p.y) * step(.55, bottom)));
}`;
