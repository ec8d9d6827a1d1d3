uniform sampler2D uBones;
uniform float uHeightMetres;
// A point, and the radius of a see-through tunnel to it from the camera; 0 for none.
uniform vec4 uTunnel;

// The feet, and the yaw.
attribute vec4 aPlace;
// Three rows of the bone texture, and the scale.
attribute vec4 aRows;
// The share of the second row, the share of the third, the expression and the opacity.
attribute vec4 aMix;
// How far the top is pushed along the world's x and z for each metre of height, the stretch, and the flash.
attribute vec4 aSway;
attribute vec4 aTint;
// The slope along x and z, how much the whole figure tilts with it (its feet take up the rest), and how burnt it is.
attribute vec4 aGround;
// The halo, and the pieces that show.
attribute vec4 aTraits;

mat4 blendedSkin() {
  mat4 skin = skinMatrix(uBones, int(aRows.x));
  if (aMix.x > 0.0) skin += (skinMatrix(uBones, int(aRows.y)) - skin) * aMix.x;
  if (aMix.y > 0.0) skin += (skinMatrix(uBones, int(aRows.z)) - skin) * aMix.y;
  return skin;
}

const float TUNNEL_OPACITY = 0.2;
const vec2 LOOMING_METRES = vec2(1.2, 2.6);

// A giant is thinned only where it hides the hero or brushes the camera.
float opacityInTunnel(vec3 worldPosition) {
  vec3 toEnd = uTunnel.xyz - cameraPosition;
  vec3 toHere = worldPosition - cameraPosition;
  float share = dot(toHere, toEnd) / dot(toEnd, toEnd);
  float hiding = (1.0 - smoothstep(0.7, 1.3, length(toHere - toEnd * share) / uTunnel.w)) * (1.0 - smoothstep(0.8, 0.95, share));
  return mix(1.0, TUNNEL_OPACITY, hiding) * smoothstep(LOOMING_METRES.x, LOOMING_METRES.y, length(toHere));
}

// Shares of the height between which legs give way to a slope.
const vec2 LEGS = vec2(0.05, 0.3);

Actor readActor() {
  float height = position.y / uHeightMetres;
  vec3 up = normalize(vec3(-aGround.x * aGround.z, 1.0, -aGround.y * aGround.z));
  vec3 left = normalize(cross(up, vec3(sin(aPlace.w), 0.0, cos(aPlace.w))));
  vec3 ahead = cross(left, up);
  vec2 underfoot = aGround.xy * (1.0 - aGround.z) * (1.0 - smoothstep(LEGS.x, LEGS.y, height));
  left.y += dot(left.xz, underfoot);
  ahead.y += dot(ahead.xz, underfoot);

  up *= 1.0 + aSway.z;
  // The push grows with height, so the body bends and its feet stay put.
  up.xz += aSway.xy * height;
  float wide = inversesqrt(1.0 + aSway.z);
  mat4 placement = mat4(mat3(left * wide, up, ahead * wide) * aRows.w);
  placement[3].xyz = aPlace.xyz;
  mat4 toWorld = isAmong(aTraits.w) ? placement * blendedSkin() : mat4(0.0);
  float opacity = aMix.w;
  if (uTunnel.w > 0.0) opacity *= opacityInTunnel((toWorld * vec4(position, 1.0)).xyz);
  return Actor(toWorld, aMix.z, aSway.w, opacity, aTint, aTraits.rgb, aGround.w);
}
