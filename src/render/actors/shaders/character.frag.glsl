uniform sampler2D uAtlas;
// Columns, rows, and whether the pictures lie over the colour (1) or multiply it (0).
uniform vec3 uAtlasLayout;
// With an alpha above 0, the figure is only a glow of this colour: an after-image.
uniform vec4 uGhost;
// Whether a skill's curtain dims it with the scenery.
uniform bool uCurtained;

varying vec3 vWorldPosition;
varying vec3 vNormal;
varying vec4 vColour;
varying vec2 vPictureUv;
varying vec2 vCell;
varying vec4 vState;
varying vec3 vGlow;
varying vec3 vHalo;
varying vec3 vBurn;

const vec3 CLOTH_SHADE = vec3(0.52, 0.52, 0.74);
const vec3 SKIN_SHADE = vec3(0.86, 0.62, 0.62);
const vec3 HAIR_SHADE = vec3(0.7, 0.48, 0.52);
const vec3 PLANT_SHADE = vec3(0.42, 0.55, 0.72);
const vec3 RIM_COLOUR = vec3(0.8, 0.95, 1.0);
const vec3 WARNING_COLOUR = vec3(1.1, 0.05, 0.01);
const vec3 FLASH_COLOUR = vec3(1.5, 1.4, 1.3);
// With less flashing, a blow or a burning fuse only pales a figure.
const float CALM_FLASH_SHARE = 0.1;
const vec3 CHARCOAL = vec3(0.035, 0.025, 0.03);
const vec3 EMBER_COLOUR = vec3(2.4, 0.55, 0.05);
// Keeps the filter inside the cell.
const float CELL_MARGIN = 0.006;
// How far the light is drawn from the sun towards the viewer's side, so that a figure is never one flat shade.
const float KEY_LIGHT_PULL = 0.6;
// A cast shadow leaves some of the light, so that a figure keeps its form under a tree or against the sun.
const float LIT_IN_SHADOW = 0.45;

// The picture at this pixel, with its alpha premultiplied.
vec4 readPicture() {
  bool overlay = uAtlasLayout.z > 0.5;
  vec2 inCell = overlay ? clamp(vPictureUv, CELL_MARGIN, 1.0 - CELL_MARGIN) : fract(vPictureUv);
  vec2 smoothUv = vPictureUv / uAtlasLayout.xy;
  vec4 texel = textureGrad(uAtlas, (vCell + inCell) / uAtlasLayout.xy, dFdx(smoothUv) * 0.7, dFdy(smoothUv) * 0.7);
  if (vColour.a < 0.5) return vec4(0.0);
  if (!overlay) return vec4(texel.rgb * vColour.rgb, 1.0);
  bool inside = all(lessThan(abs(vPictureUv - 0.5), vec2(0.52)));
  return inside ? vec4(min(texel.rgb, texel.a), texel.a) : vec4(0.0);
}

vec3 shadeOf(int finish) {
  if (finish == FINISH_SKIN || finish == FINISH_FACE) return SKIN_SHADE;
  if (finish == FINISH_HAIR) return HAIR_SHADE;
  return finish == FINISH_PLANT ? PLANT_SHADE : CLOTH_SHADE;
}

// Below 0 the wood is sound, from 0 to 1 it is charred, and above 1 it is gone. The front is ragged.
float charring() {
  vec2 at = vBurn.xy * 9.0;
  float ragged = sin(at.x + 1.7 * sin(at.y * 0.9)) * sin(at.y * 0.7 + 1.3 * sin(at.x * 1.9));
  return vBurn.z * 2.3 - 0.66 + ragged * 0.62;
}

void main() {
  if (vState.x < -0.5) {
    if (gl_FrontFacing || vState.w < 0.05) discard;
    gl_FragColor = vec4(vColour.rgb, 1.0);
    #include <colorspace_fragment>
    return;
  }
  vec4 picture = readPicture();
  float charred = vBurn.z > 0.0 ? charring() : -1.0;
  float coverage = coverageOf(vState.w);
  if (coverage <= 0.0 || charred > 1.0) discard;

  int finish = int(vState.x + 0.5);
  vec3 normal = normalize(gl_FrontFacing ? vNormal : -vNormal);
  vec3 toEye = normalize(cameraPosition - vWorldPosition);
  vec3 toLight = normalize(uSunDirection + (toEye + vec3(0.0, 0.3, 0.0)) * KEY_LIGHT_PULL);
  float grazing = 1.0 - abs(dot(normal, toEye));
  if (uGhost.a > 0.0) {
    if (!gl_FrontFacing) discard;
    // Alpha counts twice here, as coverage and in the blend.
    gl_FragColor = vec4(uGhost.rgb + grazing * grazing * 0.9 + 0.12, sqrt(uGhost.a * (0.5 + 0.5 * grazing)));
    #include <colorspace_fragment>
    return;
  }

  vec3 albedo = vColour.rgb * (1.0 - picture.a) + picture.rgb;
  float facing = dot(normal, toLight);
  float shadow = smoothstep(0.3, 0.7, mix(1.0, sunShadow(vWorldPosition, normal), uContrast));
  float lit = smoothstep(0.2, 0.25, facing) * mix(LIT_IN_SHADOW, 1.0, shadow);
  float highlight = dot(normal, normalize(toLight + toEye));
  vec3 glow = picture.rgb * vState.y * smoothstep(0.3, 0.7, max(picture.r, picture.g)) * 1.1;

  if (finish == FINISH_FACE) {
    lit = smoothstep(-0.2, -0.14, facing) * mix(0.7, 1.0, shadow);
  } else if (finish == FINISH_HAIR) {
    lit = smoothstep(0.22, 0.28, facing) * mix(0.6, 1.0, shadow);
  } else if (finish == FINISH_METAL) {
    albedo *= mix(vec3(0.74, 0.66, 0.64), vec3(1.15), smoothstep(0.66, 0.72, highlight));
    glow += smoothstep(0.965, 0.975, highlight) * 0.3 * shadow;
    lit = mix(0.35, 1.0, lit);
  } else if (finish == FINISH_GLOSS) {
    glow += smoothstep(0.965, 0.972, highlight) * 0.22 * shadow;
  } else if (finish == FINISH_GLOW) {
    glow += albedo * 1.3;
    lit = 1.0;
  } else if (finish == FINISH_BLADE) {
    float running = 0.75 + 0.25 * sin(dot(vWorldPosition, vec3(11.0)) - uSeconds * 9.0);
    glow += vGlow * running + sqrt(vGlow) * pow(running, 4.0) * 0.5 + smoothstep(0.95, 0.98, highlight) * 0.25;
    lit = mix(0.75, 1.0, smoothstep(0.0, 0.5, facing));
  } else if (finish == FINISH_JELLY) {
    // Light passes through, and pools on the side away from the sun.
    float bare = 1.0 - picture.a;
    float pooled = smoothstep(0.3, 0.75, grazing) * smoothstep(0.35, -0.3, facing);
    glow += (sqrt(albedo) * 0.34 * pooled + albedo * (0.1 + 0.22 * uNight)) * bare;
    float sheen = dot(normal, normalize(toEye * 0.5 + uSunDirection * 0.7 + vec3(0.0, 0.5, 0.0)));
    glow += (smoothstep(0.98, 0.985, sheen) * 0.7 + smoothstep(0.86, 0.88, sheen) * 0.07) * mix(0.5, 1.0, shadow);
    lit = mix(0.3, 1.0, smoothstep(0.05, 0.4, facing) * mix(LIT_IN_SHADOW, 1.0, shadow));
  }

  albedo = mix(albedo, CHARCOAL, smoothstep(-0.04, 0.12, charred));
  glow += EMBER_COLOUR * smoothstep(0.78, 0.95, charred + 0.06 * sin(uSeconds * 7.0 + vBurn.y * 20.0));
  glow += vHalo * 0.9 * smoothstep(0.62, 0.85, grazing);

  // Light warms as it turns to shade, and what faces the sky is a little brighter.
  glow += albedo * vec3(0.15, 0.05, 0.02) * uSunColour * lit * (1.0 - smoothstep(0.25, 0.4, facing));
  albedo *= 0.93 + 0.07 * normal.y;
  float rim = smoothstep(0.66, 0.72, grazing) * smoothstep(-0.1, 0.5, normal.y * 0.5 + dot(normal, uSunDirection) * 0.7);
  glow += (albedo * 0.5 + 0.04 + 0.16 * uNight) * RIM_COLOUR * rim * (finish == FINISH_FACE ? 0.15 : 0.8);

  vec3 colour = figureLight(albedo, shadeOf(finish), lit) + glow;
  colour = mix(colour, FLASH_COLOUR, max(vState.z, 0.0) * (0.65 + 0.35 * grazing) * mix(1.0, CALM_FLASH_SHARE, uCalm));
  colour = mix(colour, WARNING_COLOUR, max(-vState.z, 0.0) * 0.85 * smoothstep(0.5, 0.8, grazing));
  colour = applyHaze(colour, vWorldPosition);
  gl_FragColor = vec4(uCurtained ? applyCurtain(colour) : colour, coverage);
  #include <colorspace_fragment>
}
