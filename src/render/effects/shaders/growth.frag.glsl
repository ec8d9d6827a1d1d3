varying vec3 vNormal;
varying vec3 vPlace;
varying vec2 vPoint;
flat varying vec4 vLook;

const vec3 SHADE = vec3(0.5, 0.6, 0.72);
const float OUTLINE_FACING = 0.36;
const float SEAMS = 5.0;

// A spike pales towards its point. A bud is lit from within, through the seams between its petals.
float tone() {
  float around = vPoint.x * SEAMS;
  if (int(vLook.x) == FORM_SPIKE) return vPoint.y * 0.85 + 0.1 * abs(fract(around) - 0.5);
  float petal = 0.62 - abs(fract(around) - 0.5) * 0.7 - vPoint.y;
  return petal > 0.0 ? 0.1 + 0.3 * step(0.16, petal) : 0.3 + vLook.w * 0.4 - petal * 0.5;
}

// Stone is lit face by face.
vec3 stoneColour(int ink) {
  vec3 normal = normalize(cross(dFdx(vPlace), dFdy(vPlace)));
  float light = dot(normal, uSunDirection);
  vec3 albedo = mix(uInks[ink * 3].rgb, uInks[ink * 3 + 1].rgb, 0.75 + 0.25 * normal.y);
  albedo = mix(albedo, min(uInks[ink * 3 + 2].rgb, 1.0), smoothstep(0.55, 0.8, light) * 0.7);
  return figureLight(albedo, SHADE, max(smoothstep(-0.1, 0.4, light), vLook.w));
}

void main() {
  int ink = int(vLook.y);
  vec3 normal = normalize(vNormal);
  float shown = tone();
  float lit = max(crisp(dot(normal, uSunDirection) - 0.15), vLook.w);
  vec3 colour = figureLight(inkColour(ink, shown), SHADE, lit);
  bool isStone = int(vLook.x) >= FORM_ROCK;
  if (isStone) colour = stoneColour(ink);
  float outline = crisp(OUTLINE_FACING * (isStone ? 0.6 : 1.0) - abs(dot(normal, normalize(cameraPosition - vPlace))));
  gl_FragColor = vec4(mix(colour, uInks[ink * 3].rgb * 0.45, outline), 1.0);
  #include <colorspace_fragment>
}
