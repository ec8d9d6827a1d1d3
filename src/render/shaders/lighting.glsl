// Shared by both stages of every lit material. Colours are linear.
// lighting.ts describes the numbers, and light-block.ts declares them.
// The palette's rows are uSunColour, uShadeColour and so on, after the names in daylight.json.
uniform sampler2D uNoiseTile;
uniform highp sampler2D uLampMap;
uniform highp sampler2DShadow uMovingShadow;
uniform highp sampler2DShadow uNearShadow0;
uniform highp sampler2DShadow uNearShadow1;
uniform highp sampler2DShadow uFarShadow0;
uniform highp sampler2DShadow uFarShadow1;
uniform highp sampler2D uLandShadow;
uniform mat4 uMovingShadowMatrix;

#define uContrast uPalette[PALETTE_COLOURS].x
#define uHaze uPalette[PALETTE_COLOURS].y
#define uCloud uWeather.x
#define uRain uWeather.y
#define uWetness uWeather.z
// The wind now, where 1 is a breeze, and the metres that it would have carried a thing at 1 m/s in a breeze.
#define uWindNow uWind.xy
#define uWindBlown uWind.zw
#define uForest uAir.x
#define uDesert uAir.y
#define uHighland uAir.z
#define uSnowLine uAir.w

const vec3 LUMINANCE = vec3(0.3, 0.55, 0.15);

// A colour written as in a palette, 0xrrggbb.
#define FROM_HEX(hex) pow(vec3((hex) >> 16, ((hex) >> 8) & 255, (hex) & 255) / 255.0, vec3(2.2))

// Four independent noises, mostly 0.25 to 0.75, with features one unit wide.
vec4 noiseTile(vec2 point) {
  return texture(uNoiseTile, point / 16.0);
}

// Three random numbers from 0 to 1 for a cell of a grid.
vec3 cellChances(vec3 cell) {
  uvec3 bits = uvec3(ivec3(cell) + 32768);
  uint mixed = bits.x * 0x9e3779b1u ^ bits.y * 0x85ebca6bu ^ bits.z * 0xc2b2ae35u;
  mixed = (mixed ^ (mixed >> 15)) * 0x21f0aaadu;
  mixed ^= mixed >> 15;
  return vec3(uvec3(mixed, mixed >> 10, mixed >> 20) & 1023u) / 1024.0;
}

// 1 on the rings that raindrops spread on water: one drop at a time in each cell of a grid.
float rainRings(vec3 worldPosition) {
  if (uRain <= 0.0) return 0.0;
  vec2 grid = worldPosition.xz * 1.5;
  float drops = uSeconds * 1.3 + cellChances(vec3(floor(grid), 0.0)).x * 9.0;
  vec3 chances = cellChances(vec3(floor(grid), floor(drops)));
  float age = fract(drops);
  float ring = abs(distance(fract(grid), 0.35 + 0.3 * chances.xy) - age * 0.32);
  float near = 1.0 - smoothstep(14.0, 40.0, distance(worldPosition, cameraPosition));
  return (1.0 - smoothstep(0.012, 0.04, ring)) * (1.0 - age * age) * step(chances.z, uRain) * near;
}

// Lifting the point off its surface keeps the surface from shading itself.
vec3 shadowMapPoint(mat4 matrix, float pixelMetres, vec3 worldPosition, vec3 worldNormal) {
  return (matrix * vec4(worldPosition + (worldNormal * 1.6 + uSunDirection * 1.2) * pixelMetres, 1.0)).xyz;
}

// 1 well inside a map, fading to 0 at its border.
float shadowMapCover(vec3 point) {
  vec3 offCentre = abs(point - 0.5);
  return 1.0 - smoothstep(0.42, 0.49, max(offCentre.x, max(offCentre.y, offCentre.z)));
}

float shadowMapLight(highp sampler2DShadow map, vec3 point) {
  vec3 spread = vec3(0.6, 0.25, 0.0) / float(textureSize(map, 0).x);
  vec3 across = vec3(-spread.y, spread.x, 0.0);
  return 0.25 * (textureLod(map, point + spread, 0.0) + textureLod(map, point - spread, 0.0)
    + textureLod(map, point + across, 0.0) + textureLod(map, point - across, 0.0));
}

float farMapLight(highp sampler2DShadow map, mat4 matrix, vec3 worldPosition, vec3 worldNormal) {
  vec3 point = shadowMapPoint(matrix, uShadowPixelMetres.z, worldPosition, worldNormal);
  return mix(1.0, textureLod(map, point, 0.0), shadowMapCover(point));
}

float farMapsLight(vec3 worldPosition, vec3 worldNormal) {
  float first = uShadowFade.y < 1.0 ? farMapLight(uFarShadow0, uFarShadowMatrices[0], worldPosition, worldNormal) : 1.0;
  float second = uShadowFade.y > 0.0 ? farMapLight(uFarShadow1, uFarShadowMatrices[1], worldPosition, worldNormal) : 1.0;
  return mix(first, second, uShadowFade.y);
}

// The light from one near map, and the share of the answer that it gives; the light is scaled by that share.
vec2 nearMapLight(highp sampler2DShadow map, mat4 matrix, float share, vec3 worldPosition, vec3 worldNormal) {
  vec3 point = shadowMapPoint(matrix, uShadowPixelMetres.y, worldPosition, worldNormal);
  share *= shadowMapCover(point);
  return share > 0.0 ? vec2(shadowMapLight(map, point), 1.0) * share : vec2(0.0);
}

// 0 behind a hill or a mountain.
float landShadow(vec3 worldPosition) {
  if (uShadowFade.z == 0.0) return 1.0;
  vec2 tops = textureLod(uLandShadow, worldPosition.xz * uShadowFade.z + 0.5, 0.0).rg;
  return smoothstep(-3.5, -0.5, worldPosition.y - mix(tops.r, tops.g, uShadowFade.x));
}

float farSceneryShadow(vec3 worldPosition, vec3 worldNormal) {
  return farMapsLight(worldPosition, worldNormal) * landShadow(worldPosition);
}

float sceneryShadow(vec3 worldPosition, vec3 worldNormal) {
  vec2 near = nearMapLight(uNearShadow0, uNearShadowMatrices[0], 1.0 - uShadowFade.x, worldPosition, worldNormal)
    + nearMapLight(uNearShadow1, uNearShadowMatrices[1], uShadowFade.x, worldPosition, worldNormal);
  float far = near.y < 0.999 ? farMapsLight(worldPosition, worldNormal) * (1.0 - near.y) : 0.0;
  return (near.x + far) * landShadow(worldPosition);
}

float movingShadow(vec3 worldPosition, vec3 worldNormal) {
  vec3 point = shadowMapPoint(uMovingShadowMatrix, uShadowPixelMetres.x, worldPosition, worldNormal);
  float cover = shadowMapCover(point);
  return cover > 0.0 ? mix(1.0, shadowMapLight(uMovingShadow, point), cover) : 1.0;
}

// Clouds part round the hero, so that a fight is never dull.
float cloudShadow(vec3 worldPosition) {
  vec2 drifted = worldPosition.xz - worldPosition.y - uWindBlown * 1.65;
  float cloud = smoothstep(0.55, 0.63, textureLod(uNoiseTile, drifted / 1500.0, 0.0).a + uCloud * 0.2);
  return 1.0 - 0.55 * cloud * smoothstep(12.0, 60.0, distance(worldPosition, uFocus));
}

// 1 in sunlight, 0 in a cast shadow.
float sunShadow(vec3 worldPosition, vec3 worldNormal) {
  return sceneryShadow(worldPosition, worldNormal) * movingShadow(worldPosition, worldNormal) * cloudShadow(worldPosition);
}

// Shade is a colour, not a darkness. Moonlight drains colour, and rain deepens it.
vec3 toonLight(vec3 albedo, vec3 shade, float lit) {
  albedo = mix(albedo, vec3(dot(albedo, LUMINANCE)), 0.42 * uNight * uNight);
  albedo *= mix(vec3(1.0), min(0.62 + 0.4 * albedo, 1.0), uWetness);
  return albedo * (mix(shade * uShadeColour, uSunColour, mix(0.3, lit, uContrast)) + uLightning.x * 0.3);
}

// For fighters, who keep their colours and their form in any light.
vec3 figureLight(vec3 albedo, vec3 shade, float lit) {
  return albedo * mix(shade * uFigureShadeColour, uFigureSunColour, lit);
}

// For what has no lit and shaded side, such as spray: 1 by day.
vec3 ambientLight() {
  return mix(uShadeColour * vec3(0.8, 0.95, 1.2), vec3(1.0), smoothstep(0.5, 1.0, uShadeColour.g) * (1.0 - 0.3 * uCloud));
}

// How much the low sun colours the air in a direction.
float sunGlow(vec3 direction) {
  float sunward = dot(direction, uSun) * 0.5 + 0.5;
  sunward *= sunward * sunward;
  return sunward * sunward * (1.0 - smoothstep(0.15, 0.55, uSun.y)) * smoothstep(-0.3, -0.08, uSun.y);
}

// The air of the hero's region: green in a forest and dusty in a desert.
vec3 regionalAir(vec3 colour) {
  float brightness = dot(colour, LUMINANCE);
  colour = mix(colour, brightness * vec3(0.5, 1.0, 0.78), uForest * 0.75);
  return mix(colour, brightness * vec3(1.75, 1.15, 0.66), uDesert * 0.75 * (1.0 - 0.7 * uNight));
}

// The sky without its clouds, sun, moon and stars.
vec3 skyColour(vec3 direction) {
  vec3 colour = mix(uHorizonColour, uSkyColour, smoothstep(0.0, 0.17, direction.y));
  colour = mix(colour, uZenithColour, smoothstep(0.08, 0.55, direction.y));
  float low = 1.0 - smoothstep(0.0, 0.4, direction.y);
  colour = mix(colour, regionalAir(colour), low * low);
  return mix(colour, uGlowColour, sunGlow(direction) * low * low) + uLightning.x * vec3(0.16, 0.17, 0.26);
}

// Rain gathers on level, bare ground in puddles, which mirror the sky.
vec3 withPuddles(vec3 colour, vec3 worldPosition, vec3 worldNormal, float bare) {
  float room = uWetness * bare * (1.0 - uDesert);
  if (room <= 0.0) return colour;
  vec4 hollows = textureLod(uNoiseTile, worldPosition.xz * 0.042, 0.0);
  float depth = hollows.r * room * smoothstep(0.9, 0.97, worldNormal.y) - 0.52;
  vec3 mirrored = reflect(normalize(worldPosition - cameraPosition), vec3(0.0, 1.0, 0.0));
  vec3 water = mix(colour * 0.55, skyColour(mirrored * 0.5), 0.85 - 0.6 * mirrored.y) + uCloudLightColour * 0.7 * rainRings(worldPosition);
  return mix(colour * (1.0 - 0.25 * smoothstep(-0.07, 0.0, depth)), water, smoothstep(0.0, 0.015, depth));
}

// Blue in the middle distance and pale beyond. It thins with height, so that a peak sees the whole island.
vec3 applyHaze(vec3 colour, vec3 worldPosition) {
  vec3 ray = worldPosition - cameraPosition;
  float reach = length(ray);
  float regional = (uForest + uDesert * 0.6) * 0.22 * smoothstep(6.0, 110.0, reach);
  float metres = max(reach - 30.0 / max(uHaze, 1.0), 0.0);
  float height = max(worldPosition.y, (cameraPosition.y - 30.0) * 2.5);
  float density = mix(0.0007, 0.0013, smoothstep(140.0, 800.0, metres)) * mix(1.0, 0.5, smoothstep(20.0, 240.0, height));
  float amount = 1.0 - exp(-metres * density * uHaze - regional);
  vec3 haze = mix(uNearHazeColour, uFarHazeColour, smoothstep(0.45, 1.0, amount));
  return mix(colour, mix(regionalAir(haze), uGlowColour, sunGlow(ray / reach) * 0.7), amount);
}

// For scenery alone: fighters and effects stay lit behind the curtain.
vec3 applyCurtain(vec3 colour) {
  return colour * mix(vec3(1.0), vec3(0.1, 0.12, 0.22), min(uCurtain, 1.0)) * (1.0 - 0.96 * max(uCurtain - 1.0, 0.0));
}

// Adds lamplight to a colour that the sky has lit. What is already bright gains little.
vec3 withLamplight(vec3 colour, vec3 worldPosition) {
  if (uNight < 0.25) return colour;
  vec2 lamp = textureLod(uLampMap, worldPosition.xz * uShadowFade.z + 0.5, 0.0).rg;
  float light = lamp.r * smoothstep(0.25, 0.8, uNight) * (1.0 - smoothstep(2.0, 6.5, abs(worldPosition.y - lamp.g + 1.0)));
  light *= 0.85 - 0.85 * smoothstep(0.45, 0.9, colour.r);
  vec3 albedo = min(colour / (uShadeColour * 0.3 + uSunColour * 0.5), 0.8);
  return colour * (1.0 - vec3(0.0, 0.2, 0.7) * light) + albedo * vec3(1.0, 0.52, 0.14) * light;
}

// Haze, then the curtain. The night and the curtain each leave a pool of light round the hero.
// A wall takes the lamplight of the place that it faces, and so none from behind it.
vec3 finishScenery(vec3 colour, vec3 worldPosition, vec3 worldNormal) {
  colour = withLamplight(colour, worldPosition + worldNormal * vec3(1.2, 0.0, 1.2));
  float pool = 1.0 - smoothstep(0.0, 11.0, distance(worldPosition, uFocus));
  vec3 hazy = applyHaze(colour * (1.0 + vec3(0.7, 0.55, 0.2) * pool * pool * uNight * uNight), worldPosition);
  float black = max(uCurtain - 1.0, 0.0);
  float spotlit = 1.0 - smoothstep(1.5 - black, 9.0 - 4.5 * black, distance(worldPosition, uFocus));
  return mix(applyCurtain(hazy), hazy, (0.3 - 0.21 * black) * spotlit);
}

vec3 finishScenery(vec3 colour, vec3 worldPosition) {
  return finishScenery(colour, worldPosition, vec3(0.0));
}
