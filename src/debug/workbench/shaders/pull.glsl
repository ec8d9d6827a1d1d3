// A drawing on the ground would flicker against it, and sink into distant terrain, which is drawn coarsely.
// Sliding it along the line of sight wins the depth test and leaves it where it is on the screen.
vec4 projectPulled(vec3 point, float metres, float share) {
  vec3 seen = (viewMatrix * vec4(point, 1.0)).xyz;
  float scale = max(1.0 - share - metres / length(seen), 0.5);
  vec4 pulled = projectionMatrix * vec4(seen * scale, 1.0);
  // Indoors the near plane is close over the floor, and what is under it must not be pulled through.
  vec4 inPlace = projectionMatrix * vec4(seen, 1.0);
  if (inPlace.z > -inPlace.w) pulled.z = max(pulled.z, -0.9999 * pulled.w);
  return pulled;
}
