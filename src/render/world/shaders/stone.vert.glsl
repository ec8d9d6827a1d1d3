varying vec3 vPoint;
varying vec3 vNormal;
varying vec3 vColour;
// A point that moves with the stone, for patterns.
varying vec3 vGrain;
flat varying int vSurface;
// In metres, along the shape's own axes.
varying vec3 vOffCentre;
flat varying vec3 vSize;
// A piece's normal along its own axes, and whether its paint wraps round it.
flat varying vec4 vFacing;
// Its paint, and a number of its own from 0 to 1.
flat varying vec2 vPaint;

void main() {
  vec3 point = position;
  vec3 facing = normal;
  taperPiece(point, facing);
  vec3 local = point * aSize + aDetail.xyz * min(min(aSize.x, min(aSize.y, aSize.z)), 1.2);
  vOffCentre = local;
  movePiece(local, facing);
  vGrain = aPlace + turned(local);
  vPoint = (modelMatrix * vec4(vGrain, 1.0)).xyz + UP * hoverHeight();
  vNormal = normalize(turned(facing / aSize));
  vColour = placedColour();
  vSurface = int(aDetail.w);
  vSize = aSize;
  vFacing = vec4(normal, styleBits(BIT_WRAPPED, BIT_TAPERX));
  vPaint = vec2(styleBits(BIT_PAINT, BIT_MOTION), fract(dot(aPlace, vec3(3.17, 5.31, 7.73))));
  gl_Position = projectionMatrix * viewMatrix * vec4(vPoint, 1.0);
}
