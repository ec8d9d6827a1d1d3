uniform sampler2D uAtlas;

varying vec2 vUv;
varying float vGleam;

void main() {
  vec4 picture = texture2D(uAtlas, vUv);
  vec3 colour = picture.rgb / max(picture.a, 1e-3);
  // A band of light crosses it now and then, and leaves its dark outline alone.
  colour += smoothstep(0.35, 0.2, abs(vGleam)) * smoothstep(0.05, 0.3, max(colour.r, max(colour.g, colour.b))) * 0.5;
  gl_FragColor = vec4(linearToOutputTexel(vec4(colour, 1.0)).rgb, picture.a);
}
