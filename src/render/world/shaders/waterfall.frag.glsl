// Across from -1 to 1, across in metres, the row, and the share of the fall behind it.
varying vec4 vFlow;
varying vec3 vPoint;

void main() {
  // Rows are equal in time, so the streaks speed up and stretch as they fall.
  vec4 streaks = noiseTile(vec2(vFlow.y * 1.5, vFlow.z * 0.42 - uSeconds * 1.5));
  float white = smoothstep(0.48, 0.56, streaks.r + 0.2 * smoothstep(0.6, 1.0, vFlow.w) - 0.1 * step(vFlow.w, 0.0));
  vec3 colour = mix(mix(FROM_HEX(0x48b4e4), FROM_HEX(0x86d6f4), streaks.g), FROM_HEX(0xeefaff), white);
  float cover = 1.0 - smoothstep(0.78, 0.88, abs(vFlow.x) + (streaks.b - 0.5) * 0.45);
  // It thins to a veil near the lens, and wherever it falls in front of the hero.
  float metres = distance(vPoint, cameraPosition);
  float heroMetres = distance(uFocus, cameraPosition);
  float veil = smoothstep(0.5, 3.0, metres) * mix(0.12 + 0.2 * white, 1.0, smoothstep(heroMetres - 1.0, heroMetres + 1.5, metres));
  cover *= mix(1.0, veil, smoothstep(0.0, 0.1, vFlow.w));
  if (cover < 0.02) discard;
  gl_FragColor = vec4(finishScenery(colour * ambientLight(), vPoint), cover);
  #include <colorspace_fragment>
}
