attribute vec3 aFarPosition;
attribute vec3 aFarNormal;

void main() {
  vec3 point = mix(position, aFarPosition, aChange);
  vec3 facing = mix(normal, aFarNormal, aChange);
  taperPiece(point, facing);
  vec3 local = point * aSize + aDetail.xyz * (1.0 - aChange) * min(min(aSize.x, min(aSize.y, aSize.z)), 1.2);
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
