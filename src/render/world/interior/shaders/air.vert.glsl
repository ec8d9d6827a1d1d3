// Where it lives, and its kind.
attribute vec4 aHome;
// Two random numbers, a third or what its kind needs, and its size.
attribute vec4 aMote;
varying vec2 vCorner;
flat varying vec4 vColour;
flat varying int vKind;
flat varying float vPhase;

// Motes wrap round the camera within a box of this size.
const vec3 NEIGHBOURHOOD_METRES = vec3(26.0, 12.0, 26.0);

void placeCard(vec3 centre, vec2 halfSize, float turn, float nearerMetres) {
  vec2 corner = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * (position.xy * halfSize);
  centre += normalize(cameraPosition - centre) * nearerMetres;
  gl_Position = projectionMatrix * (viewMatrix * vec4(centre, 1.0) + vec4(corner, 0.0, 0.0));
}

// It fades as the camera comes into it, and then has no width and costs no pixels.
void placeShaft() {
  vec3 down = -uSunDirection * aMote.z / uSunDirection.y;
  vec3 across = cross(cameraPosition - aHome.xyz, uSunDirection);
  float shown = smoothstep(0.8, 2.4, length(across) / aMote.w) * smoothstep(70.0, 45.0, distance(cameraPosition, aHome.xyz));
  vColour = vec4(uSunColour * vec3(1.05, 1.02, 0.85), shown * 0.22);
  vec3 point = aHome.xyz + down * (0.5 - 0.5 * position.y) + normalize(across) * position.x * aMote.w * step(0.01, shown);
  gl_Position = projectionMatrix * viewMatrix * vec4(point, 1.0);
}

// Bubbles and embers rise, leaves fall, sparks dart and the wind's streaks fly past.
void placeMote() {
  vec3 drift = IS_WATER ? vec3(0.0, 0.35, 0.0) : IS_FIRE ? vec3(0.2, 0.8, 0.1) : IS_GRASS ? vec3(0.4, -0.4, 0.2) : IS_WIND ? vec3(4.5, 0.3, 1.5) : vec3(0.05, 0.2, 0.0);
  vec3 travelled = drift * uSeconds * (0.6 + aMote.w) + sin(vPhase * vec3(0.8, 0.5, 0.65)) * 0.4;
  if (IS_LIGHTNING) travelled += cellChances(vec3(floor(vPhase * 0.7), aMote.xy * 99.0)) * 2.0;
  vec3 offset = (fract(vec3(aMote.x, aHome.y, aMote.y) + (travelled - cameraPosition) / NEIGHBOURHOOD_METRES) - 0.5) * NEIGHBOURHOOD_METRES;
  float shown = smoothstep(0.5, 0.36, length(offset / NEIGHBOURHOOD_METRES)) * smoothstep(2.0, 4.0, length(offset));
  if (IS_LIGHTNING) shown *= sin(fract(vPhase * 0.7) * PI);
  bool isStreak = IS_WIND && aMote.z < 0.14;
  bool isLeaf = (IS_GRASS || IS_WIND) && aMote.z > 0.5;
  vec3 leaf = aMote.z > 0.85 ? FROM_HEX(0xffd0e0) : IS_WIND ? FROM_HEX(0xffffff) : FROM_HEX(0xa8dc48);
  vColour = vec4(isLeaf ? leaf : isStreak ? vec3(1.0) : HALL_GLOW * (IS_WATER ? 0.8 : 2.0) + 0.35, shown * (isStreak ? 0.5 : 1.0));
  vKind = isLeaf || isStreak ? MOTE + 1 : MOTE;
  vec2 halfSize = isStreak ? vec2(0.9, 0.025) : vec2(mix(0.05, 0.11, aMote.w));
  placeCard(cameraPosition + offset, halfSize, isLeaf ? vPhase * 1.6 : isStreak ? 0.1 * sin(vPhase) : 0.0, 0.0);
}

void main() {
  vCorner = position.xy;
  vKind = int(aHome.w);
  vPhase = uSeconds + aMote.x * 50.0;
  float near = smoothstep(60.0, 30.0, distance(cameraPosition, aHome.xyz)) * smoothstep(1.0, 3.0, distance(cameraPosition, aHome.xyz) / aMote.w);
  if (vKind == SHAFT) placeShaft();
  else if (vKind == MOTE) placeMote();
  else if (vKind == FLAME) {
    vColour = vec4(1.0);
    placeCard(aHome.xyz + UP * 0.15, vec2(0.62, 1.0) * aMote.w, 0.0, 0.1);
  } else {
    vColour = vec4(mix(HALL_GLOW, FIRELIGHT, aMote.z) * 1.3 + 0.15, 0.5 * near * fireFlicker(vPhase * aMote.z));
    placeCard(aHome.xyz, vec2(aMote.w * step(0.01, near)), 0.0, min(aMote.w * 0.7, 1.0));
  }
  vColour.a *= 1.0 - 0.8 * min(uCurtain, 1.0);
}
