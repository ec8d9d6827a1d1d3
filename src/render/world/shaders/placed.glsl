// A vertex of a baked shape, and the placement that it belongs to. See scenery.ts.
attribute vec3 aColour;
attribute vec4 aDetail;
// One attribute, since three checks each of them for every draw.
attribute mat4 aPlacement;
#define aPlace aPlacement[0].xyz
#define aTurn vec4(aPlacement[0].w, aPlacement[1].xyz)
#define aSize vec3(aPlacement[1].w, aPlacement[2].xy)
#define aTint vec3(aPlacement[2].zw, aPlacement[3].x)
#define aStyle aPlacement[3].y
// From 0 to 1 as this level of detail gives way to the next. For a plant, the next comes in from -1 to 0.
#define aChange aPlacement[3].z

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
