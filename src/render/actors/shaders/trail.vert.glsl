attribute vec3 inwards;
attribute vec3 heading;
attribute vec2 along;

varying vec2 vAlong;
// From the middle of the swordfighter, in the camera's axes.
varying vec3 vFromBody;

// A sweep seen nearly edge-on is fanned out to look this wide, in metres.
const float NARROWEST = 0.7;
// Narrower than this it is let close, so that it can pass from showing one face to the other.
const float EDGE_ON = 0.12;
const float BODY_HEIGHT = 1.1;

void main() {
  vec3 outer = (modelMatrix * vec4(position, 1.0)).xyz;
  vec3 across = mat3(modelMatrix) * inwards;
  vec3 sideways = cross(mat3(modelMatrix) * heading, normalize(cameraPosition - outer));
  // Where the blade moves straight towards the eye or away, there is no side to fan out to.
  float sideOn = smoothstep(0.25, 0.7, length(sideways));
  sideways = normalize(sideways + 1e-6);
  float width = dot(across, sideways);
  across += sideways * width * max(NARROWEST / max(abs(width), EDGE_ON) - 1.0, 0.0) * sideOn;

  vAlong = along;
  vec4 seen = viewMatrix * vec4(outer + across * along.y, 1.0);
  vec4 body = modelViewMatrix * vec4(0.0, BODY_HEIGHT, 0.0, 1.0);
  vFromBody = vec3(seen.xy * body.z / min(seen.z, -0.1) - body.xy, seen.z - body.z);
  gl_Position = projectionMatrix * seen;
}
