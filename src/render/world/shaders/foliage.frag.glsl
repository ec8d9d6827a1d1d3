uniform sampler2D uLeaves;
uniform float uCasterReach;
varying vec3 vPoint;
varying vec3 vNormal;
varying vec3 vColour;
varying vec2 vUv;
varying float vSunlight;

const vec3 COOL_SHADE = vec3(0.22, 0.38, 0.52);
// Blue shade would turn autumn leaves to mud.
const vec3 WARM_SHADE = vec3(0.64, 0.42, 0.52);

// 1 where a leaf would hide the hero or fill the lens.
float inTheWay() {
  vec3 toHero = uFocus - cameraPosition;
  vec3 toLeaf = vPoint - cameraPosition;
  float along = dot(toLeaf, toHero) / dot(toHero, toHero);
  float aside = length(toLeaf - toHero * clamp(along, 0.0, 1.0));
  float blocking = (1.0 - smoothstep(1.2, 2.0, aside)) * (1.0 - smoothstep(0.85, 1.05, along));
  return max(blocking * 0.9, 1.0 - smoothstep(1.2, 2.6, length(toLeaf)));
}

float ditherThreshold() {
  return fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(0.0671, 0.00584))));
}

void main() {
  vec2 leaf = texture(uLeaves, vUv).rg;
  if (leaf.g < 0.45) discard;
  if (uCasterReach > 0.0) {
    gl_FragColor = vec4(1.0);
    return;
  }
  if (inTheWay() > ditherThreshold()) discard;
  vec3 normal = normalize(vNormal);
  float facing = mix(dot(normal, uSunDirection), normal.y, 0.34) + 0.1 + (leaf.r - 0.5) * (vUv.x > 0.5 ? 0.7 : 0.22);
  float lit = (smoothstep(0.1, 0.35, facing) * 0.7 + smoothstep(0.6, 0.72, facing) * 0.3) * vSunlight;
  bool warm = vColour.r > vColour.g;
  vec3 albedo = vColour * mix(vec3(1.0), warm ? vec3(1.05, 1.25, 1.2) : vec3(1.65, 1.28, 1.0), smoothstep(0.62, 0.8, facing) * vSunlight);
  vec3 shade = (warm ? WARM_SHADE : COOL_SHADE) * (1.0 + 0.5 * normal.y + (leaf.r - 0.5) * 0.5);
  // Against the sun, light comes through the leaves at the crown's edge.
  vec3 view = normalize(vPoint - cameraPosition);
  float through = smoothstep(0.0, 0.7, dot(view, uSunDirection)) * smoothstep(-0.95, -0.3, dot(view, normal) + (leaf.r - 0.5) * 0.4);
  lit = max(lit, through * 0.6 * vSunlight);
  gl_FragColor = vec4(finishScenery(toonLight(albedo, shade, lit), vPoint), 1.0);
  #include <colorspace_fragment>
}
