varying vec2 vCorner;
flat varying vec4 vColour;
flat varying float vSplashAge;

// Beads thrown up in an arc.
float splash() {
  float arc = 1.0 - smoothstep(0.05, 0.2, abs(length(vCorner) - 0.2 - vSplashAge * 0.6));
  return arc * smoothstep(-0.2, 0.6, cos(atan(vCorner.x, vCorner.y + 1e-4) * 9.0)) * step(0.0, vCorner.y);
}

void main() {
  float cover = vSplashAge < 0.0 ? 1.0 - smoothstep(0.3, 1.0, length(vCorner)) : splash();
  gl_FragColor = vec4(vColour.rgb, vColour.a * cover);
  #include <colorspace_fragment>
}
