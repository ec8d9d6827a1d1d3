// Where it lives, and its kind.
attribute vec4 aHome;
// Three random numbers, and its size in metres.
attribute vec4 aMote;
varying vec2 vCorner;
flat varying vec4 vColour;
flat varying int vKind;
// From -1 to 1 as the wings beat; a beacon's clock; a sunbeam's own number.
flat varying float vBeat;

// Petals and butterflies wrap round the camera within a square this wide.
const float NEIGHBOURHOOD_METRES = 36.0;
const float SUNBEAM_SPREAD_METRES = 76.0;
const float BEACON_RADIANS = 0.011;

struct Mote {
  vec3 centre;
  float size;
  float turn;
  vec4 colour;
};

// A point over the ground near the camera, and how far it has faded towards the edge where it wraps.
vec4 nearCamera(vec2 travelled, float height) {
  vec2 offset = (fract(aMote.xy + (travelled - cameraPosition.xz) / NEIGHBOURHOOD_METRES) - 0.5) * NEIGHBOURHOOD_METRES;
  vec2 spot = cameraPosition.xz + offset;
  float fade = (1.0 - smoothstep(0.35, 0.5, length(offset) / NEIGHBOURHOOD_METRES)) * smoothstep(1.5, 3.0, length(offset));
  return vec4(spot.x, max(groundHeight(spot), uWaterLevel) + height, spot.y, fade);
}

Mote petal(float phase) {
  vec4 place = nearCamera(uWindBlown * (1.0 + aMote.z) + sin(phase * 0.7) * 0.5, 0.6 + aMote.z * 3.0 + sin(phase) * 0.35);
  vec3 colour = fract(aMote.z * 9.0) < 0.6 ? FROM_HEX(0xc4e468) : FROM_HEX(0xfff0f0);
  return Mote(place.xyz, aMote.w, phase * 1.7, vec4(colour, place.w * (1.0 - uDesert) * (1.0 - uHighland)));
}

Mote butterfly(float phase) {
  vec2 wander = vec2(sin(phase * 0.31) + 0.3 * sin(phase * 1.3), cos(phase * 0.23) + 0.3 * sin(phase * 1.1)) * 2.0;
  vec4 place = nearCamera(wander, 0.8 + 0.25 * sin(phase * 1.9) + 0.04 * sin(phase * 11.0));
  return Mote(place.xyz, aMote.w, sin(phase) * 0.6, vec4(aMote.z < 0.5 ? FROM_HEX(0xfff2a0) : FROM_HEX(0xd8ecff), place.w));
}

Mote bird(float phase) {
  float round = uSeconds * 0.11 + aMote.x * 0.7 + aHome.x - 0.5;
  vec3 wheel = vec3(sin(round), 0.0, cos(round)) * (24.0 + aMote.y * 14.0);
  return Mote(aHome.xyz + wheel + UP * (aMote.z * 6.0 + sin(phase * 0.5)), aMote.w, sin(phase * 0.4) * 0.3, vec4(1.0));
}

// Fireflies at night and in the forest's gloom; embers that rise over the desert.
Mote spark(float phase) {
  vec2 wander = vec2(sin(phase * 0.37), cos(phase * 0.29 + aMote.y * 9.0)) * 1.3;
  bool ember = fract(aMote.z * 13.0) < uDesert;
  float risen = fract(phase * 0.12);
  vec4 place = ember ? nearCamera(wander + uWindBlown, 0.2 + risen * 4.0) : nearCamera(wander, 0.6 + aMote.z * aMote.z * 2.4 + 0.25 * sin(phase * 0.8));
  float firefly = max(uNight * uNight, uForest * 0.45) * (1.0 - uRain) * (1.0 - uHighland) * smoothstep(-0.6, 0.5, sin(phase * 1.1));
  float shown = ember ? sin(risen * 3.1416) * smoothstep(0.0, 0.1, uDesert - fract(aMote.z * 13.0)) : firefly;
  return Mote(place.xyz, aMote.w * (ember ? 0.7 : 1.0), 0.0, vec4(ember ? vec3(2.6, 0.7, 0.12) : vec3(1.7, 2.2, 0.4), place.w * shown));
}

Mote spray() {
  float age = fract(uSeconds * 0.3 + aMote.z);
  vec3 outward = vec3(aMote.x - 0.5, 0.0, aMote.y - 0.5) * (1.1 + age * 0.9) + UP * (0.1 + age * 0.4);
  vec3 centre = aHome.xyz + outward * aMote.w;
  float size = aMote.w * (0.3 + age * 0.4);
  // A puff goes before it can fill the view.
  float fade = smoothstep(0.0, 0.15, age) * (1.0 - age) * smoothstep(1.5, 6.0, distance(centre, cameraPosition) / size);
  return Mote(centre, size, aMote.z * 20.0, vec4(FROM_HEX(0xf0faff), fade));
}

// A shaft of light that stands on a tower's tip, and widens with distance so that it is never lost.
void placeBeacon() {
  vec3 centre = aHome.xyz + UP * max(position.y, 0.0) * BEACON_METRES;
  vec3 across = normalize(cross(cameraPosition - aHome.xyz, UP));
  float halfWidth = max(aMote.w, distance(centre, cameraPosition) * BEACON_RADIANS);
  vCorner = vec2(position.x, centre.y - aHome.y);
  vColour = vec4(applyCurtain(mix(vec3(0.3, 0.95, 1.05), vec3(0.2, 0.8, 1.1), uNight)), 1.0 - 0.25 * uRain);
  vBeat = uSeconds * (1.0 - uCalm);
  gl_Position = projectionMatrix * viewMatrix * vec4(centre + across * position.x * halfWidth, 1.0);
}

// A ray that slants down through a forest. Elsewhere it has no width, and costs no pixels.
void placeSunbeam(float phase) {
  vec2 offset = (fract(aMote.xy - cameraPosition.xz / SUNBEAM_SPREAD_METRES) - 0.5) * SUNBEAM_SPREAD_METRES;
  vec2 spot = cameraPosition.xz + offset;
  vec3 foot = vec3(spot.x, groundHeight(spot), spot.y);
  vec3 along = normalize(uSunDirection + UP * 0.5);
  float shown = smoothstep(0.5, 0.36, length(offset) / SUNBEAM_SPREAD_METRES) * smoothstep(6.0, 13.0, length(offset));
  shown *= smoothstep(0.5, 0.9, biomesAt(spot).FOREST) * uContrast * (1.0 - uCloud) * (1.0 - 0.75 * uNight) * (1.0 - min(uCurtain, 1.0));
  vec3 across = normalize(cross(cameraPosition - foot, along)) * aMote.w * (0.5 + aMote.z * 1.3) * step(0.01, shown);
  vCorner = position.xy;
  vColour = vec4(uSunColour * vec3(1.0, 1.0, 0.55), shown * (0.26 + 0.06 * sin(phase * 0.5)));
  vBeat = aMote.z;
  gl_Position = projectionMatrix * viewMatrix * vec4(foot + along * (position.y + 1.0) * 11.0 + across * position.x, 1.0);
}

void main() {
  float phase = uSeconds + aMote.x * 50.0;
  vKind = int(aHome.w);
  if (vKind == BEACON) {
    placeBeacon();
    return;
  }
  if (vKind == SUNBEAM) {
    placeSunbeam(phase);
    return;
  }
  Mote mote;
  if (vKind == PETAL) mote = petal(phase);
  else if (vKind == BUTTERFLY) mote = butterfly(phase);
  else if (vKind == BIRD) mote = bird(phase);
  else if (vKind == SPARK) mote = spark(phase);
  else mote = spray();
  if (vKind == BUTTERFLY || vKind == BIRD) mote.colour.a *= (1.0 - uNight) * (1.0 - uRain);
  if (vKind != SPARK) mote.colour.rgb *= ambientLight();
  vBeat = sin(phase * (vKind == BUTTERFLY ? 17.0 : 4.5));
  vCorner = position.xy;
  vColour = vec4(finishScenery(mote.colour.rgb, mote.centre), mote.colour.a);
  vec2 corner = mat2(cos(mote.turn), sin(mote.turn), -sin(mote.turn), cos(mote.turn)) * position.xy * mote.size;
  gl_Position = projectionMatrix * (viewMatrix * vec4(mote.centre, 1.0) + vec4(corner, 0.0, 0.0));
}
