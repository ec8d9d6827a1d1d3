varying vec2 vPoint;
flat varying vec4 vState;
flat varying ivec2 vLook;

void main() {
  gl_FragColor = paint(drawShape(vLook.x, vPoint, vState.x, vState.y, vState.z), vLook.y, vState.w);
}
