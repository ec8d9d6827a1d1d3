uniform highp sampler2D uShelterMap;
// `position` is a corner of a triangle round the unit circle, and the drop's number.
varying vec2 vCorner;
flat varying vec4 vColour;
// From 0 to 1 through a splash; below 0 for what is still falling.
flat varying float vSplashAge;

// Drops wrap round a point ahead of the camera within a box of this size.
const vec3 BOX_METRES = vec3(22.0, 13.0, 22.0);
const int DROPS_A_SPLASH = 6;
const float SNOW_BAND_METRES = 14.0;
// Metres a second: downwards, and sideways in a breeze.
const vec2 RAIN_SPEED = vec2(12.0, 1.7);
const vec2 SNOW_SPEED = vec2(1.5, 1.3);
// Half-widths that keep a drop a pixel wide, as a share of its distance.
const float LEAST_WIDTH = 0.0011;

vec3 boxCentre() {
  return cameraPosition - vec3(viewMatrix[0][2], viewMatrix[1][2], viewMatrix[2][2]) * AHEAD_METRES;
}

vec3 wrapped(vec3 chances, vec3 travelled) {
  vec3 centre = boxCentre();
  return centre + (fract(chances + (travelled - centre) / BOX_METRES) - 0.5) * BOX_METRES;
}

vec3 fallen(vec2 speed, float pace) {
  return vec3(uWindBlown.x * speed.y, -uSeconds * speed.x, uWindBlown.y * speed.y) * pace;
}

vec3 inView(vec3 point) {
  return (viewMatrix * vec4(point, 1.0)).xyz;
}

float landingHeight(vec2 spot) {
  return texelFetch(uShelterMap, ivec2(floor(spot / SHELTER_CELL_METRES)) & (SHELTER_CELLS - 1), 0).r;
}

vec3 streak(vec3 chances, float pace) {
  vec3 place = wrapped(chances, fallen(RAIN_SPEED, pace));
  vec3 centre = inView(place);
  vec3 along = mat3(viewMatrix) * normalize(vec3(-uWindNow.x * RAIN_SPEED.y, RAIN_SPEED.x, -uWindNow.y * RAIN_SPEED.y));
  float metres = length(centre);
  vColour.a = (0.25 + 0.4 * fract(pace * 37.0)) * smoothstep(1.2, 3.0, metres) * step(landingHeight(place.xz), place.y);
  return centre + normalize(cross(along, centre)) * position.x * max(0.005, metres * LEAST_WIDTH) + along * position.y * 0.3 * pace;
}

vec3 flake(vec3 chances, float pace) {
  vec3 flutter = sin(uSeconds * vec3(1.3, 0.9, 1.1) * pace + chances * 50.0) * 0.25;
  vec3 place = wrapped(chances, fallen(SNOW_SPEED, pace));
  vec3 centre = inView(place + flutter);
  vColour = vec4(vColour.rgb * 1.5, smoothstep(0.8, 2.0, length(centre)) * step(landingHeight(place.xz), place.y));
  return centre + vec3(position.xy * 0.03 * pace, 0.0);
}

vec3 splash(vec3 chances) {
  float splashes = uSeconds * 3.2 + chances.x * 9.0;
  vec2 spot = wrapped(cellChances(vec3(position.z, floor(splashes), 2.0)), vec3(0.0)).xz;
  vSplashAge = fract(splashes);
  vColour.a = 0.9 * (1.0 - vSplashAge);
  float ground = max(groundHeight(spot), uWaterLevel);
  float landing = landingHeight(spot);
  // The map is true only at the middle of a cell, so a splash on anything built goes there.
  bool isRaised = landing > ground + 0.4;
  if (isRaised) spot = (floor(spot / SHELTER_CELL_METRES) + 0.5) * SHELTER_CELL_METRES;
  return inView(vec3(spot.x, (isRaised ? landing : ground) + 0.02, spot.y)) + vec3(position.xy * 0.13, 0.05);
}

void main() {
  vec3 chances = cellChances(vec3(position.z, 0.0, 0.0));
  vec3 more = cellChances(vec3(position.z, 0.0, 1.0));
  float pace = 0.8 + 0.4 * more.x;
  vCorner = position.xy;
  vSplashAge = -1.0;
  vColour.rgb = applyCurtain(uCloudLightColour * 1.3 + 0.12 + uLightning.x * 0.5);
  vec3 point;
  if (uFocus.y * uHighland > uSnowLine + (more.y - 0.5) * SNOW_BAND_METRES) point = flake(chances, pace);
  else if (int(position.z) % DROPS_A_SPLASH == 0) point = splash(chances);
  else point = streak(chances, pace);
  gl_Position = projectionMatrix * vec4(point, 1.0);
}
