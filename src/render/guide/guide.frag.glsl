varying vec2 vPoint;
flat varying vec2 vLook;

// The rim is opaque and dark enough to show on sand and snow; the core is bright enough to bloom at night.
const vec3 RIM = vec3(0.85, 0.33, 0.02);
const vec3 BODY = vec3(1.25, 0.82, 0.14);
const vec3 CORE = vec3(1.7, 1.55, 0.95);

// `depth` is 0 at a figure's edge and 1 in its middle.
vec4 gilded(float depth) {
  vec3 colour = mix(mix(RIM, BODY, smoothstep(0.05, 0.3, depth)), CORE, smoothstep(0.4, 0.7, depth));
  return vec4(colour, smoothstep(0.0, fwidth(depth) + 0.02, depth));
}

vec4 haloed(vec4 figure) {
  float halo = 1.0 - min(length(vPoint), 1.0);
  return vec4(mix(BODY, figure.rgb, figure.a), max(figure.a, halo * halo * 0.6));
}

vec4 glint() {
  vec2 arms = pow(abs(vPoint) + 1e-4, vec2(0.62));
  return haloed(gilded((1.0 - arms.x - arms.y) * 1.25));
}

vec4 streak() {
  float along = vPoint.y * 0.5 + 0.5;
  return gilded((along - abs(vPoint.x)) * 0.8) * vec4(1.0, 1.0, 1.0, smoothstep(0.0, 0.6, along));
}

vec4 beam() {
  float height = vPoint.y * 0.5 + 0.5;
  float across = 1.0 - abs(vPoint.x);
  float pulses = 0.88 + 0.12 * sin(height * 70.0 - uSeconds * 4.0);
  return vec4(gilded(across * across).rgb, smoothstep(0.0, 0.8, across) * pulses * (1.0 - height) * (1.0 - height));
}

vec4 gem() {
  float depth = 1.0 - abs(vPoint.x) * 1.9 - abs(vPoint.y) * 1.2;
  return haloed(gilded(depth * (vPoint.x < 0.0 ? 1.6 : 0.8)));
}

vec4 ring() {
  float radius = length(vPoint);
  float beads = 0.02 * sin(atan(vPoint.y, vPoint.x) * 10.0 + uSeconds * 3.0);
  vec4 band = gilded(1.0 - abs(radius - 0.88) / (0.07 + beads));
  float glow = smoothstep(0.45, 0.88, radius) * smoothstep(1.0, 0.88, radius) * 0.3;
  return vec4(mix(BODY, band.rgb, band.a), max(band.a, glow));
}

void main() {
  int figure = int(vLook.x);
  vec4 colour = figure == GLINT ? glint() : figure == STREAK ? streak() : figure == BEAM ? beam() : figure == GEM ? gem() : ring();
  gl_FragColor = vec4(colour.rgb, colour.a * vLook.y * max(1.0 - uCurtain, 0.0));
  #include <colorspace_fragment>
}
