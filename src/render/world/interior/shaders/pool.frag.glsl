varying vec3 vPoint;

// Rings spread from the hero while she is in the water.
float wakeAt(float ragged) {
  float wading = 1.0 - smoothstep(0.9, 1.0, abs(uFocus.y - vPoint.y));
  float metres = distance(vPoint.xz, uFocus.xz) + ragged * 0.15;
  return wading * smoothstep(0.6, 0.8, sin(metres * 13.0 - uSeconds * 5.0) - metres * 0.2) * (1.0 - smoothstep(0.3, 1.5, metres));
}

void main() {
  vec3 ray = normalize(vPoint - cameraPosition);
  vec4 ripple = noiseTile(vPoint.xz * 0.9 + uSeconds * vec2(0.13, -0.2)) - 0.5;
  float depth = vPoint.y - groundHeight(vPoint.xz);
  float murk = 1.0 - exp(-max(depth, 0.0) * (0.3 + 0.3 * (1.0 - abs(ray.y))));
  vec3 colour = mix(FROM_HEX(0x50e8d8), FROM_HEX(0x1890d8), smoothstep(0.2, 0.95, murk + ripple.r * 0.25));
  float light = sceneryShadow(vPoint, UP);
  colour = colour * mix(0.72, 1.05, light) + lampGlow(vPoint + ray * vec3(3.0, -3.0, 3.0) + UP * 2.0) * 0.25;
  colour = mix(colour, HALL_HAZE * 1.1, pow(1.0 - abs(ray.y + ripple.g * 0.2), 6.0) * 0.5);
  float threads = caustics(vPoint.xz * 1.3) * mix(0.14, 0.4, light);
  float bank = edgesAt(vPoint.xz).x + ripple.b * 0.45;
  float foam = max(smoothstep(0.22, 0.17, bank), smoothstep(0.8, 0.9, sin(bank * 11.0 + uSeconds * 1.6)) * smoothstep(1.0, 0.3, bank) * 0.6);
  foam = max(max(foam, threads), wakeAt(ripple.a));
  float cover = max(mix(0.4, 0.9, murk), foam) * smoothstep(0.0, 0.06, depth);
  gl_FragColor = vec4(finishHall(mix(colour, vec3(0.95, 1.0, 1.0), foam), vPoint), cover);
  #include <colorspace_fragment>
}
