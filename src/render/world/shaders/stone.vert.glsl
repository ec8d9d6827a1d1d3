varying vec3 vPoint;
varying vec3 vNormal;
varying vec3 vColour;
// Metres below the shape's top.
varying float vDrop;
// A point that moves with the stone, for patterns.
varying vec3 vGrain;
flat varying int vSurface;
flat varying float vWidth;

void main() {
  vec3 point = aPlace + turned(position * aSize + aDetail.xyz * min(min(aSize.x, min(aSize.y, aSize.z)), 1.2));
  vGrain = point;
  vPoint = (modelMatrix * vec4(point, 1.0)).xyz;
  vNormal = placedNormal();
  vColour = placedColour();
  vDrop = (1.0 - position.y) * aSize.y;
  vSurface = int(aDetail.w);
  vWidth = aSize.x;
  gl_Position = projectionMatrix * viewMatrix * vec4(vPoint, 1.0);
}
