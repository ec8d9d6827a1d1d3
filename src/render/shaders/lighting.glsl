// Shared by both stages of every lit material. Colours are linear.
uniform vec3 uSunDirection;
uniform vec3 uSunColour;
uniform float uSeconds;
// 0 is open; 1 is the closed curtain of a skill.
uniform float uCurtain;
// 0 by day and 1 at night: lamps and windows glow by it.
uniform float uNight;
uniform vec3 uFocus;
uniform sampler2D uNoiseTile;
uniform highp sampler2DShadow uMovingShadow;
uniform highp sampler2DShadow uNearShadow;
uniform highp sampler2DShadow uFarShadow;
uniform mat4 uMovingShadowMatrix;
uniform mat4 uNearShadowMatrix;
uniform mat4 uFarShadowMatrix;
uniform vec3 uShadowPixelMetres;

// A colour written as in a palette, 0xrrggbb.
#define FROM_HEX(hex) pow(vec3((hex) >> 16, ((hex) >> 8) & 255, (hex) & 255) / 255.0, vec3(2.2))

// Four independent noises, mostly 0.25 to 0.75, with features one unit wide.
vec4 noiseTile(vec2 point) {
  return texture(uNoiseTile, point / 16.0);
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

float farSceneryShadow(vec3 worldPosition, vec3 worldNormal) {
  vec3 point = shadowMapPoint(uFarShadowMatrix, uShadowPixelMetres.z, worldPosition, worldNormal);
  return mix(1.0, textureLod(uFarShadow, point, 0.0), shadowMapCover(point));
}

float sceneryShadow(vec3 worldPosition, vec3 worldNormal) {
  vec3 point = shadowMapPoint(uNearShadowMatrix, uShadowPixelMetres.y, worldPosition, worldNormal);
  float cover = shadowMapCover(point);
  float near = cover > 0.0 ? shadowMapLight(uNearShadow, point) : 1.0;
  return cover < 1.0 ? mix(farSceneryShadow(worldPosition, worldNormal), near, cover) : near;
}

float movingShadow(vec3 worldPosition, vec3 worldNormal) {
  vec3 point = shadowMapPoint(uMovingShadowMatrix, uShadowPixelMetres.x, worldPosition, worldNormal);
  float cover = shadowMapCover(point);
  return cover > 0.0 ? mix(1.0, shadowMapLight(uMovingShadow, point), cover) : 1.0;
}

// Clouds part round the hero, so that a fight is never dull.
float cloudShadow(vec3 worldPosition) {
  vec2 drifted = worldPosition.xz - worldPosition.y + uSeconds * vec2(1.6, -0.4);
  float cloud = smoothstep(0.55, 0.63, textureLod(uNoiseTile, drifted / 1500.0, 0.0).a);
  return 1.0 - 0.55 * cloud * smoothstep(12.0, 60.0, distance(worldPosition, uFocus));
}

// 1 in sunlight, 0 in a cast shadow.
float sunShadow(vec3 worldPosition, vec3 worldNormal) {
  return sceneryShadow(worldPosition, worldNormal) * movingShadow(worldPosition, worldNormal) * cloudShadow(worldPosition);
}

// Shade is a colour, not a darkness.
vec3 toonLight(vec3 albedo, vec3 shade, float lit) {
  return albedo * mix(shade, uSunColour, lit);
}

// Blue in the middle distance and pale beyond; thinner with height.
vec3 applyHaze(vec3 colour, vec3 worldPosition) {
  float metres = max(distance(worldPosition, cameraPosition) - 30.0, 0.0);
  float density = mix(0.0007, 0.0014, smoothstep(140.0, 650.0, metres)) * mix(1.0, 0.5, smoothstep(20.0, 240.0, worldPosition.y));
  float amount = 1.0 - exp(-metres * density);
  return mix(colour, mix(FROM_HEX(0x68aaee), FROM_HEX(0xbfe2fa), smoothstep(0.45, 1.0, amount)), amount);
}

// For scenery alone: fighters and effects stay lit behind the curtain.
vec3 applyCurtain(vec3 colour) {
  return colour * mix(vec3(1.0), vec3(0.1, 0.12, 0.22), uCurtain);
}

// Haze, then the curtain, which leaves a pool of light round the hero.
vec3 finishScenery(vec3 colour, vec3 worldPosition) {
  vec3 hazy = applyHaze(colour, worldPosition);
  return mix(applyCurtain(hazy), hazy, 0.3 * (1.0 - smoothstep(1.5, 9.0, distance(worldPosition, uFocus))));
}
