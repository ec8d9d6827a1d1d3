varying vec3 vPoint;

// Under the blades the turf is as dark as their roots; far off, it stands in for their tips.
vec3 turfColour(float metres) {
  float far = smoothstep(5.0, 30.0, metres);
  float tufts = noiseTile(vPoint.xz * 0.9).a;
  vec3 colour = meadowColour(vPoint.xz) * rootTint(metres) * (0.9 + 0.24 * tufts);
  return colour + gustSheen(gustAt(vPoint.xz)) * far * 0.6;
}

vec3 earthColour(Ground ground) {
  vec4 patches = noiseTile(vPoint.xz * vec2(1.5, 1.9));
  vec4 grit = noiseTile(vPoint.xz * 11.0);
  vec3 path = mix(FROM_HEX(0xd6bc88), FROM_HEX(0xe2cc98), smoothstep(0.47, 0.54, patches.r));
  float ripple = sin(dot(vPoint.xz, WIND) * 9.0 + noiseTile(vPoint.xz * 0.45).g * 22.0);
  ripple *= smoothstep(0.4, 0.6, patches.g) * (1.0 - smoothstep(10.0, 28.0, distance(vPoint, cameraPosition)));
  vec3 sand = mix(FROM_HEX(0xe4cf9a), FROM_HEX(0xefe0b0), smoothstep(0.35, 0.6, patches.b)) * (0.98 + 0.035 * ripple);
  vec3 colour = mix(path, sand, 1.0 - smoothstep(-1.8, 0.4, ground.sandMetres));
  colour *= 0.95 + 0.1 * grit.r - 0.14 * smoothstep(0.74, 0.77, grit.g);
  float verge = smoothstep(-0.5, 0.05, min(ground.pathMetres, ground.sandMetres));
  float wet = 1.0 - smoothstep(0.1, 0.2, vPoint.y - uWaterLevel - 0.05 * sin(uSeconds * 0.9));
  return colour * mix(vec3(1.0), vec3(0.74, 0.77, 0.62), max(verge, wet * 0.7));
}

// Ledges, each lit along its lip and dark beneath the next.
vec3 outcropColour() {
  float ledge = fract(vPoint.y * 1.6 + noiseTile(vPoint.xz * 0.6).r * 2.0);
  return rockColour(vPoint, 1.2) * mix(1.2, 0.75, ledge * ledge);
}

void main() {
  Ground ground = groundAt(vPoint);
  float metres = distance(vPoint, cameraPosition);
  float edge = 0.06 + metres * 0.002;
  float bare = 1.0 - smoothstep(-edge, edge, min(ground.pathMetres, ground.sandMetres));
  vec3 albedo = mix(turfColour(metres), earthColour(ground), bare);
  if (ground.rock > 0.0) albedo = mix(albedo, outcropColour(), ground.rock);
  vec3 shade = mix(GROUND_SHADE, vec3(0.42, 0.46, 0.66), bare);
  vec3 colour = toonLight(underSky(albedo, mix(ground.openness, 1.0, bare * 0.5)), shade, groundLight(vPoint, ground.normal));
  gl_FragColor = vec4(finishScenery(colour, vPoint), 1.0);
  #include <colorspace_fragment>
}
