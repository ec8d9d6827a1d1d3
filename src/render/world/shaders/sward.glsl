// Shared by the vertex stages of grass and flowers.
// Metres within which grass is thickest, metres at which it ends, and the share of the blades that the quality shows.
uniform vec3 uSward;
// Feet and radius.
uniform vec4 uTramplers[TRAMPLERS];
// Place in the tile, rank, and a random number.
attribute vec4 aPlant;
attribute vec2 aTile;

const vec4 OFF_SCREEN = vec4(2.0, 2.0, 2.0, 1.0);

// Each tile shifts the pattern by its own amount, which hides the grid.
vec2 plantSpot() {
  vec2 shift = fract(aTile.x * vec2(0.37, 0.71) + aTile.y * vec2(0.59, 0.23) + aTile.x * aTile.y * 0.13);
  return (aTile + fract(aPlant.xy + shift)) * TILE_METRES;
}

// 1 on turf and 0 on bare ground. A few plants stray over the edge.
float fertility(Ground ground) {
  float metres = min(min(ground.pathMetres, ground.sandMetres), ground.snowMetres) + 0.3 * aPlant.w * aPlant.w * aPlant.w;
  return smoothstep(0.0, 0.1, metres) * mix(0.5, 1.0, smoothstep(0.0, 1.2, metres)) * step(ground.rock + ground.embers, 0.1);
}

// Plants shrink from a camera that sinks among them.
float lensRoom(vec3 root) {
  return mix(0.25, 1.0, smoothstep(0.8, 2.6, distance(root, cameraPosition)));
}

// Which way and how hard feet push a plant, up to about 1.
vec2 trampling(vec3 root) {
  vec2 push = vec2(0.0);
  for (int i = 0; i < TRAMPLERS; i++) {
    vec3 away = root - uTramplers[i].xyz;
    float metres = length(away) + 0.001;
    push += away.xz / metres * (1.0 - smoothstep(0.25, 1.0, metres / (uTramplers[i].w + 0.001)));
  }
  return push / max(length(push), 1.0);
}

// Where the tip of a plant 1 high is, from its root.
vec3 leaningTip(vec3 root, float gust, float ownLean) {
  float turn = aPlant.w * 91.0;
  float flutter = sin(uSeconds * 3.4 + turn + root.x * 1.3) * (0.05 + 0.1 * gust);
  vec2 push = trampling(root);
  vec2 lean = vec2(sin(turn), cos(turn)) * ownLean + uWindNow * (0.12 + gust * 0.55 + flutter) + push * 1.1;
  return normalize(vec3(lean.x, 1.0, lean.y)) * (1.0 - 0.35 * length(push));
}
