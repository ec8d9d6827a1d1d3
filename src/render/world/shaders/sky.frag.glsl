uniform sampler2D uClouds;
varying vec3 vDirection;
varying vec2 vUv;
flat varying float vDrift;

const float STAR_CELLS = 46.0;
const float MOON_RADIUS = 0.05;
const vec3 GALAXY_POLE = vec3(0.72, 0.6, 0.35);

// Where a direction meets a flat layer of cloud.
vec2 ceilingPoint(vec3 direction) {
  return direction.xz / (abs(direction.y) + 0.15) - uWindBlown * 0.006;
}

// A direction's offset from a body, to the right and up.
vec2 offsetFrom(vec3 body, vec3 direction) {
  vec3 right = normalize(cross(body, UP));
  return vec2(dot(direction, right), dot(direction, cross(right, body)));
}

vec3 stars(vec3 direction, float pixel) {
  vec3 cell = floor(direction * STAR_CELLS);
  vec3 chances = cellChances(cell);
  float away = distance(direction, normalize(cell + 0.3 + 0.4 * chances));
  float size = fract(chances.x * 31.0);
  size *= size * size * size;
  float twinkle = 1.0 - 0.35 * (1.0 - uCalm) * sin(uSeconds * (1.0 + 2.0 * chances.y) + chances.z * 40.0);
  float star = (1.0 - smoothstep(0.0, max(pixel, 0.0012) * (0.8 + 0.7 * size), away)) * (0.05 + 1.3 * size) * twinkle * step(0.35, fract(chances.y * 17.0));
  vec4 dust = noiseTile(direction.xz * 7.0 + direction.y * vec2(5.0, -6.0));
  float galaxy = (1.0 - smoothstep(0.0, 0.26, abs(dot(direction, GALAXY_POLE) + (dust.r - 0.5) * 0.2))) * dust.g * dust.g;
  return mix(vec3(0.7, 0.85, 1.0), vec3(1.0, 0.88, 0.75), chances.z) * star + vec3(0.13, 0.12, 0.26) * galaxy;
}

vec3 withMoon(vec3 colour, vec3 direction, float pixel) {
  float shown = smoothstep(0.1, 0.8, uNight) * smoothstep(0.0, 0.04, direction.y);
  float away = distance(direction, uMoon);
  colour += vec3(0.3, 0.42, 0.7) * (exp(-away * 16.0) * 0.7 + exp(-away * 4.5) * 0.14) * shown;
  vec2 face = offsetFrom(uMoon, direction) / MOON_RADIUS;
  float seas = smoothstep(0.46, 0.54, textureLod(uNoiseTile, face * 0.07 + 0.3, 1.0).r);
  float waning = smoothstep(1.05, 1.4, distance(face, vec2(0.4, 0.2)));
  vec3 moon = mix(vec3(1.04, 1.04, 0.98), vec3(0.52, 0.64, 0.86), max(seas * 0.75, waning));
  return mix(colour, moon, (1.0 - smoothstep(-pixel, pixel, away - MOON_RADIUS)) * shown);
}

vec3 withSun(vec3 colour, vec3 direction) {
  float sunward = max(dot(direction, uSun), 0.0);
  float shown = smoothstep(-0.12, 0.0, uSun.y);
  vec3 tint = uSunColour / max(uSunColour.r, uSunColour.b);
  colour = mix(colour, sqrt(tint) * vec3(1.0, 0.99, 0.9), (0.25 * pow(sunward, 12.0) + 0.6 * pow(sunward, 180.0)) * shown);
  return colour + vec3(2.4, 2.2, 1.6) * tint * smoothstep(0.9992, 0.9995, sunward) * shown * smoothstep(0.0, 0.01, direction.y);
}

// Heavy cloud, which gathers in patches and then closes the sky. Its alpha is its cover.
vec4 overcast(vec3 direction) {
  vec2 point = ceilingPoint(direction) * 1.5 - uWindBlown * 0.012;
  vec4 billows = noiseTile(point * 3.1);
  float thickness = noiseTile(point + billows.rg * 0.3).a + (billows.b - 0.5) * 0.2;
  float cover = smoothstep(0.0, 0.09, thickness - mix(0.85, 0.05, uCloud));
  float belly = dot(smoothstep(vec3(0.36, 0.48, 0.6), vec3(0.42, 0.54, 0.68), vec3(thickness + (uCloud - 1.0) * 0.5)), vec3(0.3));
  vec3 colour = mix(uCloudLightColour, uCloudShadeColour, belly * 0.75 + 0.3 * uCloud) + uLightning.x * (1.0 - belly) * vec3(0.4, 0.42, 0.6);
  return vec4(mix(skyColour(direction), colour, smoothstep(0.0, 0.2, direction.y)), cover);
}

// A far bolt, on a random one of three bearings so that most views hold one.
float bolt(vec3 direction) {
  float across = (fract(atan(direction.x, direction.z) * 0.47746 + uLightning.y) - 0.5) * 2.094;
  vec4 kinks = textureLod(uNoiseTile, vec2(direction.y * 1.3, uLightning.y * 7.0), 0.0) - 0.5;
  float fork = abs(across + kinks.r * 0.09 + (kinks.g * 0.2 + 0.5) * max(0.17 - direction.y, 0.0));
  float away = min(abs(across + kinks.r * 0.09), fork + 0.0012);
  return (1.0 - smoothstep(0.001, 0.004, away) + 0.12 * exp(-away * 40.0)) * (1.0 - smoothstep(0.22, 0.4, direction.y));
}

vec4 dome(vec3 direction, float pixel) {
  vec3 colour = skyColour(direction);
  if (uNight > 0.3) colour += stars(direction, pixel) * smoothstep(0.5, 1.0, uNight) * smoothstep(0.02, 0.2, direction.y);
  vec2 ceiling = ceilingPoint(direction);
  vec4 curl = noiseTile(ceiling * vec2(3.0, 7.0));
  float wisps = noiseTile(vec2(ceiling.x * 0.8 + ceiling.y * 0.5, ceiling.y * 2.6) + curl.rg * 0.5).b + (curl.b - 0.5) * 0.3;
  colour = mix(colour, uCloudLightColour * vec3(0.8, 0.98, 1.1), 0.34 * smoothstep(0.5, 0.85, wisps) * smoothstep(0.05, 0.25, direction.y));
  colour = withSun(colour, direction);
  if (uNight > 0.1) colour = withMoon(colour, direction, pixel);
  if (uCloud > 0.0) {
    vec4 layer = overcast(direction);
    colour = mix(colour, layer.rgb, layer.a);
  }
  if (uLightning.x > 0.05) colour += bolt(direction) * uLightning.x * vec3(2.4, 2.4, 3.4);
  return vec4(colour, 1.0);
}

vec4 cloud(vec3 direction) {
  vec2 fray = (noiseTile(vUv * vec2(120.0, 50.0) + uSeconds * 0.03).rg - 0.5) * vec2(0.004, 0.008);
  vec2 painted = texture(uClouds, vUv + fray).rg;
  float lit = 0.5 * smoothstep(0.15, 0.42, painted.r) + 0.5 * smoothstep(0.46, 0.56, painted.r);
  vec3 colour = mix(uCloudShadeColour, uCloudLightColour, lit * (1.0 - 0.4 * uNight));
  colour = mix(colour, uGlowColour * (0.5 + 0.7 * lit), sunGlow(direction) * 0.7);
  // Clouds part round the moon, and sink into a closed sky.
  float parted = mix(1.0, smoothstep(0.05, 0.2, distance(direction, uMoon)), uNight) * (1.0 - 0.85 * uCloud * uCloud);
  return vec4(colour, smoothstep(0.1, 0.8, painted.g) * smoothstep(0.0, 0.075, direction.y) * parted);
}

void main() {
  vec3 direction = normalize(vDirection);
  float pixel = length(dFdy(direction));
  vec4 colour = vDrift > 0.0 ? cloud(direction) : dome(direction, pixel);
  gl_FragColor = vec4(applyCurtain(colour.rgb), colour.a);
  #include <colorspace_fragment>
}
