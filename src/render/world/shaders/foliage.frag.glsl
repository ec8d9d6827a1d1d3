uniform sampler2D uLeaves;
uniform float uCasterReach;
varying vec3 vPoint;
varying vec3 vNormal;
varying vec3 vColour;
varying vec2 vUv;
varying float vSunlight;
varying float vSnow;
flat varying int vKind;
flat varying float vChange;

const vec3 COOL_SHADE = vec3(0.22, 0.38, 0.52);
// Blue shade would turn autumn leaves to mud.
const vec3 WARM_SHADE = vec3(0.66, 0.46, 0.54);
const vec3 BARK_SHADE = vec3(0.42, 0.46, 0.62);
const vec3 FUNGUS_SHADE = vec3(0.46, 0.46, 0.62);
const float FUNGUS_GLOW = 0.1;

// 1 where a plant would hide the hero or fill the lens.
float inTheWay(float clearMetres) {
  vec3 toHero = uFocus - cameraPosition;
  vec3 toPlant = vPoint - cameraPosition;
  float along = dot(toPlant, toHero) / dot(toHero, toHero);
  float aside = length(toPlant - toHero * clamp(along, 0.0, 1.0));
  float blocking = (1.0 - smoothstep(0.6, 1.0, aside / clearMetres)) * (1.0 - smoothstep(0.8, 1.0, along));
  return max(blocking * 0.9, 1.0 - smoothstep(0.6, 1.3, length(toPlant) / clearMetres));
}

float ditherThreshold() {
  return fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(0.0671, 0.00584))));
}

// `tone` runs from -0.5 to 0.5, leaf by leaf.
vec3 leaves(vec3 normal, float tone) {
  float facing = mix(dot(normal, uSunDirection), normal.y, 0.34) + 0.1 + tone * (vKind == BOUGH ? 0.7 : 0.22);
  float lit = smoothstep(0.1, 0.35, facing) * 0.7 + smoothstep(0.6, 0.72, facing) * 0.3;
  // Against the sun, light comes through the leaves at the crown's edge.
  vec3 view = normalize(vPoint - cameraPosition);
  float through = smoothstep(0.0, 0.7, dot(view, uSunDirection)) * smoothstep(-0.95, -0.3, dot(view, normal) + tone * 0.4);
  bool warm = vColour.r > vColour.g;
  vec3 highlight = warm ? vec3(1.05, 1.25, 1.2) : vec3(1.65, 1.28, 1.0);
  vec3 albedo = vColour * mix(vec3(1.0), highlight, smoothstep(0.62, 0.8, facing) * vSunlight);
  vec3 shade = (warm ? WARM_SHADE : COOL_SHADE) * (1.0 + 0.5 * normal.y + tone * 0.5);
  float snow = vSnow * smoothstep(-0.1, 0.0, tone + vUv.y - 0.32);
  return toonLight(mix(albedo, SNOW, snow), mix(shade, BARK_SHADE, snow), max(lit, through * 0.6) * vSunlight);
}

// The normal stands in for the way round a limb, so furrows run along it.
vec3 bark(vec3 normal, float unshadowed) {
  float furrows = noiseTile(normal.xz * 5.0 + vPoint.y * vec2(0.9, 0.6)).r;
  vec3 albedo = vColour * (0.74 + 0.3 * smoothstep(0.38, 0.43, furrows) + 0.2 * smoothstep(0.58, 0.62, furrows));
  float lit = smoothstep(0.15, 0.3, dot(normal, uSunDirection) + (furrows - 0.5) * 0.5);
  return toonLight(albedo, BARK_SHADE, lit * unshadowed);
}

// Tone and cover, as in the atlas: leaflets that sweep forwards from a rib.
vec2 frond() {
  float across = abs(vUv.x * 2.0 - 1.0);
  float leaflet = abs(fract(vUv.y * 11.0 - across * 1.3) * 2.0 - 1.0);
  float outline = smoothstep(0.0, 0.3, vUv.y) * sqrt(max(1.0 - vUv.y, 0.0));
  return vec2(0.7 - leaflet * 0.4, step(across, 0.04 + outline * (1.0 - 0.8 * leaflet * leaflet)));
}

// A toadstool. `vUv` is the place on it as seen from above.
vec3 fungus(vec3 normal, float unshadowed) {
  vec3 cream = FROM_HEX(0xf4e8d0);
  float ribs = smoothstep(-0.4, 0.4, sin(atan(vUv.y, vUv.x) * (vKind == GILLS ? 44.0 : 9.0)));
  if (vKind == GILLS) return mix(cream, vColour, 0.35 + 0.3 * ribs) * (0.75 + 0.3 * ribs);
  vec2 grid = vUv * (3.4 + length(vUv) * 2.6);
  grid.x += floor(grid.y) * 0.5;
  float spot = smoothstep(0.02, 0.0, length(fract(grid) - 0.5) - 0.14 - 0.16 * fract(dot(floor(grid), vec2(0.37, 0.61))));
  vec3 albedo = vKind == CAP ? mix(vColour, cream, spot) : cream * (0.84 + 0.08 * ribs);
  float lit = smoothstep(0.15, 0.3, dot(normal, uSunDirection)) * unshadowed;
  return toonLight(albedo, FUNGUS_SHADE * (1.0 + 0.2 * normal.y), lit) + albedo * FUNGUS_GLOW;
}

void main() {
  bool leafy = vKind == CARD || vKind == BOUGH || vKind == FROND;
  vec2 leaf = vKind == FROND ? frond() : texture(uLeaves, vUv).rg;
  if (leafy && leaf.g < 0.45) discard;
  if (uCasterReach > 0.0) {
    gl_FragColor = vec4(1.0);
    return;
  }
  float dither = ditherThreshold();
  // Two levels of detail share out the pixels between them.
  if (dither < vChange || dither >= 1.0 + vChange) discard;
  if (inTheWay(leafy && vKind != FROND ? 2.0 : 1.1) > dither) discard;
  vec3 normal = normalize(vNormal);
  float unshadowed = leafy ? 1.0 : sunShadow(vPoint + normal * (vKind == BARK ? 0.15 : 0.2), normal);
  vec3 colour = leafy ? leaves(normal, leaf.r - 0.5) : vKind == BARK ? bark(normal, unshadowed) : fungus(normal, unshadowed);
  gl_FragColor = vec4(finishScenery(colour, vPoint), 1.0);
  #include <colorspace_fragment>
}
