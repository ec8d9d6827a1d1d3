varying vec2 vPoint;
varying vec3 vSeen;
flat varying vec4 vState;
flat varying ivec2 vLook;

Stroke drawShape(int shape, vec2 p, float t, float seed, float aspect) {
  if (shape == SHAPE_STAR) return star(p, t, seed);
  if (shape == SHAPE_GLINT) return glint(p, t);
  if (shape == SHAPE_STREAK) return streak(p, t);
  if (shape == SHAPE_BAND) return band(p);
  if (shape == SHAPE_RING) return ring(p, t, seed);
  if (shape == SHAPE_RAYS) return rays(p, t, seed);
  if (shape == SHAPE_PUFF) return puff(p, t, seed);
  if (shape == SHAPE_FLAME) return flame(p, t, seed);
  if (shape == SHAPE_DROP) return drop(p, t);
  if (shape == SHAPE_LEAF) return leaf(p, t, seed);
  if (shape == SHAPE_BOLT) return bolt(p, t, seed, aspect);
  if (shape == SHAPE_GUST) return gust(p, t);
  if (shape == SHAPE_SHARD) return shard(p, t);
  if (shape == SHAPE_DAZE) return daze(p);
  if (shape == SHAPE_BLOSSOM) return blossom(p, t);
  if (shape == SHAPE_BLAZE) return blaze(p, seed);
  if (shape == SHAPE_BUBBLE) return bubble(p, t);
  if (shape == SHAPE_COIN) return coin(p, t, seed);
  if (shape == SHAPE_WARD) return ward(p, t);
  if (shape == SHAPE_PLUS) return plus(p, t);
  if (shape == SHAPE_CHEVRON) return chevron(p, t);
  if (shape == SHAPE_ARROW) return arrow(p, t);
  if (shape == SHAPE_ROCK) return rock(p, t, seed);
  if (shape == SHAPE_GLOB) return glob(p, t, seed);
  if (shape == SHAPE_BLADE) return blade(p, t);
  if (shape == SHAPE_PILLAR) return pillar(p, t);
  if (shape == SHAPE_GLOW) return glow(p, t);
  if (shape == SHAPE_BOOM) return boom(p, t, seed);
  if (shape == SHAPE_COIL) return coil(p, t, seed);
  if (shape == SHAPE_DIAMOND) return diamond(p, t);
  if (shape == SHAPE_FRONDS) return fronds(p, t);
  if (shape == SHAPE_BARRIER) return barrier(p, t, seed);
  if (shape == SHAPE_WINGS) return wings(p, t);
  if (shape == SHAPE_WHORL) return whorl(p, t);
  if (shape == SHAPE_PINWHEEL) return pinwheel(p, t);
  if (shape == SHAPE_DRUMS) return drums(p, t, seed);
  if (shape == SHAPE_MOON) return moon(p, t);
  if (shape == SHAPE_WREATH) return wreath(p, t);
  return orb(p, t);
}

void main() {
  float opacity = vState.w * mix(1.0, OVER_HERO, hidesHero(vSeen));
  gl_FragColor = paint(drawShape(vLook.x, vPoint, vState.x, vState.y, vState.z), vLook.y, opacity);
}
