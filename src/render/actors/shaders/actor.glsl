// What every pass of the character shader knows of a vertex. A skinning chunk follows, and defines readActor().
attribute vec4 color;
attribute vec4 skinIndex;
attribute vec4 skinWeight;
// Finish, outline width, atlas cell, marks.
attribute vec4 surface;

struct Actor {
  // This vertex's skinning and the actor's placement together.
  mat4 toWorld;
  // The atlas cell of the face.
  float expression;
  // 0 to 1: towards white, on a hit. 0 to -1: a red glow round the edges, as a warning.
  float flash;
  // Below 1 it dissolves.
  float opacity;
  // A linear colour for the tinted parts, and how much of it they take.
  vec4 tint;
  // Light round its edges, in linear colour: an elite's gold, or a barrier's element.
  vec3 halo;
  // 0 to 1: its shield chars, and then crumbles away.
  float burnt;
};

int pieceIndex() {
  return int(surface.w + 0.5) / PIECE_UNIT;
}

// Whether this vertex belongs to one of a sum of PIECE_BITS. If not, a matrix of zeros leaves its triangles no area.
bool isAmong(float pieces) {
  return (int(pieces + 0.5) >> pieceIndex() & 1) != 0;
}

float burntShareOf(Actor actor) {
  return pieceIndex() == PIECE_SHIELD ? actor.burnt : 0.0;
}

mat4 boneMatrix(sampler2D bones, int row, float bone) {
  ivec2 at = ivec2(int(bone + 0.5) * 4, row);
  return mat4(
    texelFetch(bones, at, 0),
    texelFetch(bones, at + ivec2(1, 0), 0),
    texelFetch(bones, at + ivec2(2, 0), 0),
    texelFetch(bones, at + ivec2(3, 0), 0)
  );
}

// This vertex's skinning, from a row that Rig.writeSkinning filled.
mat4 skinMatrix(sampler2D bones, int row) {
  mat4 skin = boneMatrix(bones, row, skinIndex.x) * skinWeight.x;
  if (skinWeight.y > 0.0) skin += boneMatrix(bones, row, skinIndex.y) * skinWeight.y;
  if (skinWeight.z > 0.0) skin += boneMatrix(bones, row, skinIndex.z) * skinWeight.z;
  if (skinWeight.w > 0.0) skin += boneMatrix(bones, row, skinIndex.w) * skinWeight.w;
  return skin / dot(skinWeight, vec4(1.0));
}

vec3 worldPositionOf(Actor actor) {
  return (actor.toWorld * vec4(position, 1.0)).xyz;
}

vec3 worldNormalOf(Actor actor) {
  return normalize(mat3(actor.toWorld) * normal + 1e-9);
}

bool isMarked(int mark) {
  return (int(surface.w + 0.5) & mark) != 0;
}

// A tint changes the hue and keeps the part's own light and dark.
vec3 albedoOf(Actor actor) {
  float brightness = max(color.r, max(color.g, color.b));
  return isMarked(MARK_TINTED) ? mix(color.rgb, actor.tint.rgb * brightness, actor.tint.a) : color.rgb;
}
