varying vec3 vPoint;
varying vec3 vNormal;
varying vec3 vColour;
// A point that moves with the stone, for patterns.
varying vec3 vGrain;
flat varying int vSurface;
// In metres, along the shape's own axes.
varying vec3 vOffCentre;
flat varying vec3 vSize;

void main() {
  vec3 local = position * aSize + aDetail.xyz * min(min(aSize.x, min(aSize.y, aSize.z)), 1.2);
  vGrain = aPlace + turned(local);
  vPoint = (modelMatrix * vec4(vGrain, 1.0)).xyz;
  vNormal = placedNormal();
  vColour = placedColour();
  vSurface = int(aDetail.w);
  vOffCentre = local;
  vSize = aSize;
  gl_Position = projectionMatrix * viewMatrix * vec4(vPoint, 1.0);
}
