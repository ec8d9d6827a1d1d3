// Shared by both stages of every lit material. Colours are linear.
uniform vec3 uSunDirection;
uniform vec3 uSunColour;
uniform float uSeconds;
// 0 is open; 1 is the closed curtain of a skill.
uniform float uCurtain;

// 1 in sunlight, 0 in a cast shadow.
float sunShadow(vec3 worldPosition, vec3 worldNormal) {
  return 1.0;
}

// Shade is a colour, not a darkness.
vec3 toonLight(vec3 albedo, vec3 shade, float lit) {
  return albedo * mix(shade, uSunColour, lit);
}

vec3 applyHaze(vec3 colour, vec3 worldPosition) {
  float amount = 1.0 - exp(-max(distance(worldPosition, cameraPosition) - 30.0, 0.0) * 0.00105);
  return mix(colour, vec3(0.14, 0.4, 0.85), amount);
}

// For scenery alone: fighters and effects stay lit behind the curtain.
vec3 applyCurtain(vec3 colour) {
  return colour * mix(vec3(1.0), vec3(0.1, 0.12, 0.22), uCurtain);
}
