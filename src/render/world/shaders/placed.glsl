// A vertex of a baked shape, and the placement that it belongs to. See scenery.ts.
attribute vec3 aColour;
attribute vec4 aDetail;
attribute vec3 aPlace;
attribute vec4 aTurn;
attribute vec3 aSize;
attribute vec3 aTint;
// From 0 to 1 as this level of detail gives way to the next. For a plant, the next comes in from -1 to 0.
attribute float aChange;

vec3 turned(vec3 vector) {
  vec4 turn = normalize(aTurn);
  return vector + 2.0 * cross(turn.xyz, cross(turn.xyz, vector) + turn.w * vector);
}

vec3 placedNormal() {
  return normalize(turned(normal / aSize));
}

vec3 placedColour() {
  return pow(aColour, vec3(2.2)) * aTint;
}
