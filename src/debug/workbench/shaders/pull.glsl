// A drawing on the ground would flicker against it, and sink into distant terrain, which is drawn coarsely.
// Sliding it along the line of sight wins the depth test and leaves it where it is on the screen.
vec3 pulledToEye(vec3 point, float metres, float share) {
  vec3 seen = (viewMatrix * vec4(point, 1.0)).xyz;
  return seen * max(1.0 - share - metres / length(seen), 0.5);
}
