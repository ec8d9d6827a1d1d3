uniform sampler2D uClouds;
varying vec3 vDirection;
varying vec2 vUv;
flat varying float vDrift;

vec4 dome(vec3 direction) {
  vec3 colour = mix(FROM_HEX(0xd0ecf8), FROM_HEX(0x7cc4f4), smoothstep(0.0, 0.17, direction.y));
  colour = mix(colour, FROM_HEX(0x2f80e0), smoothstep(0.08, 0.55, direction.y));
  vec2 ceiling = direction.xz / (abs(direction.y) + 0.15) + vec2(uSeconds * 0.004, 0.0);
  vec4 curl = noiseTile(ceiling * vec2(3.0, 7.0));
  float wisps = noiseTile(vec2(ceiling.x * 0.8 + ceiling.y * 0.5, ceiling.y * 2.6) + curl.rg * 0.5).b + (curl.b - 0.5) * 0.3;
  colour = mix(colour, vec3(0.72, 0.95, 1.0), 0.34 * smoothstep(0.5, 0.85, wisps) * smoothstep(0.05, 0.25, direction.y));
  float sunward = max(dot(direction, uSunDirection), 0.0);
  colour = mix(colour, vec3(1.0, 0.97, 0.85), 0.25 * pow(sunward, 12.0) + 0.6 * pow(sunward, 180.0));
  return vec4(colour + vec3(2.4, 2.1, 1.4) * smoothstep(0.9992, 0.9995, sunward), 1.0);
}

vec4 cloud(vec3 direction) {
  vec2 fray = (noiseTile(vUv * vec2(120.0, 50.0) + uSeconds * 0.03).rg - 0.5) * vec2(0.004, 0.008);
  vec2 painted = texture(uClouds, vUv + fray).rg;
  vec3 colour = mix(FROM_HEX(0xa9c6ee), FROM_HEX(0xd9e4f8), smoothstep(0.15, 0.42, painted.r));
  colour = mix(colour, FROM_HEX(0xfdfaf2), smoothstep(0.46, 0.56, painted.r));
  return vec4(colour, smoothstep(0.1, 0.8, painted.g) * smoothstep(0.0, 0.075, direction.y));
}

void main() {
  vec3 direction = normalize(vDirection);
  vec4 colour = vDrift > 0.0 ? cloud(direction) : dome(direction);
  gl_FragColor = vec4(applyCurtain(colour.rgb), colour.a);
  #include <colorspace_fragment>
}
