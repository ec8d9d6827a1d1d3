varying vec3 vPoint;

const int MIRROR_STEPS = 6;

// How much of the mirrored ray runs into land.
float mirroredLand(vec3 ray) {
  float land = 0.0;
  float metres = 4.0;
  for (int i = 0; i < MIRROR_STEPS; i++) {
    vec3 point = vPoint + ray * metres;
    land = max(land, smoothstep(-2.0, 3.0, sampleHeight(ivec2(gridPoint(point.xz))) - point.y - 1.0) * (1.0 - metres / 110.0));
    metres *= 1.75;
  }
  return land;
}

// Lace at the water's edge, and rings that roll in towards it.
float foamAt(float shore, float ragged, float bubbles) {
  float wash = 1.0 - smoothstep(0.0, 0.07, shore + ragged * 0.05 + 0.012 * sin(uSeconds * 0.9));
  float edge = 1.0 - smoothstep(-0.02, 0.02, abs(bubbles - 0.5) + 0.04 - wash * wash * wash * 0.2 - wash * 0.07);
  float rings = smoothstep(0.8, 0.9, sin(shore * 30.0 + ragged * 7.0 + uSeconds * 1.3) + ragged * 0.5);
  return max(edge, rings * (1.0 - smoothstep(0.1, 0.4, shore)) * 0.8);
}

// Rings spread from the hero while her feet are in the water.
float wakeAt(float ragged) {
  float wading = 1.0 - smoothstep(0.9, 1.0, uFocus.y - uWaterLevel);
  float metres = distance(vPoint.xz, uFocus.xz) + ragged * 0.15;
  return wading * smoothstep(0.6, 0.8, sin(metres * 13.0 - uSeconds * 5.0) - metres * 0.2) * (1.0 - smoothstep(0.3, 1.5, metres));
}

// Sparks all over the water, crowding into a path under the sun or the moon.
vec3 glitter(vec3 mirrored, float sparkle) {
  vec3 body = uSun.y > -0.05 ? uSun : uMoon;
  float risen = smoothstep(0.0, 0.05, abs(uSun.y + 0.05));
  float across = max(dot(normalize(mirrored.xz), normalize(body.xz)), 0.0);
  float path = pow(across, 70.0) * (1.0 - smoothstep(0.1, 0.55, abs(mirrored.y - body.y))) * risen;
  // A high sun is mirrored close by, where a path would be one blot.
  path *= mix(1.0, 0.35, smoothstep(0.15, 0.45, mirrored.y));
  vec3 tint = uSunColour / max(uSunColour.r, uSunColour.b);
  return tint * (smoothstep(0.36, 0.39, sparkle + path * 0.28) * mix(0.7 - 0.5 * uNight, 1.1, path) + path * path * 0.2);
}

void main() {
  vec3 toEye = normalize(cameraPosition - vPoint);
  float metres = distance(cameraPosition, vPoint);
  vec4 swell = noiseTile(vPoint.xz * 0.16 + uSeconds * vec2(0.04, 0.07)) - 0.5;
  vec4 ripple = noiseTile(vPoint.xz * 0.7 + swell.rg * 1.2 - uSeconds * vec2(0.16, 0.05)) - 0.5;
  // Rocks and piers shade the ground round them, and there the water breaks as on a shore.
  float openness = texture(uGroundMap, mapPoint(vPoint.xz)).b;
  float depth = (uWaterLevel - groundHeight(vPoint.xz)) / 5.0;
  float shore = min(depth, smoothstep(0.4, 1.0, openness) * 0.45 + smoothstep(0.9, 1.0, openness));

  vec3 colour = mix(FROM_HEX(0x7fe6d0), FROM_HEX(0x2bb0d0), smoothstep(0.0, 0.5, depth + swell.b * 0.15));
  colour = mix(colour, FROM_HEX(0x2288cc), smoothstep(0.45, 1.0, depth + swell.b * 0.3));
  colour = mix(FROM_HEX(0xc8e8c0), colour, smoothstep(0.0, 0.14, depth));
  float caustics = 1.0 - smoothstep(0.0, 0.035, abs(ripple.r));
  colour += caustics * mix(0.16, 0.035, smoothstep(0.1, 0.6, depth)) * (1.0 - smoothstep(20.0, 90.0, metres));

  vec3 normal = normalize(vec3(swell.r * 0.12 + ripple.g * 0.1, 1.0, swell.g * 0.12 + ripple.b * 0.1));
  vec3 mirrored = reflect(-toEye, normal);
  float land = mirroredLand(mirrored * (1.0 + ripple.a * 0.8));
  // By day the water shows its own colour; under a low sun, the moon or cloud it shows more of the sky's.
  float skyward = max(1.0 - smoothstep(0.1, 0.5, uSun.y), uCloud);
  float slicks = smoothstep(0.42, 0.62, noiseTile(vPoint.xz * vec2(0.012, 0.03) + swell.rg * 0.25).a);
  float mirror = pow(abs(1.0 - toEye.y), mix(9.0, 3.5, skyward)) * (0.2 + 0.45 * slicks + 0.3 * skyward) * (1.0 - land);
  colour = mix(colour, FROM_HEX(0x238890), land * 0.5 * smoothstep(0.1, 0.5, depth));

  float bubbles = noiseTile(vPoint.xz * 1.7 + ripple.rg * 0.8).a;
  float foam = max(foamAt(shore, swell.a * 0.7 + ripple.a * 0.5, bubbles), wakeAt(bubbles - 0.5));
  // A plunge pool is all foam, which would dazzle a swimmer.
  foam *= mix(1.0, mix(0.25, 1.0, smoothstep(0.42, 0.52, ripple.b + 0.5)), smoothstep(0.1, 0.4, depth - shore) * smoothstep(0.12, 0.0, shore));
  foam = max(foam, rainRings(vPoint) * 0.6);
  float light = sunShadow(vPoint, UP);
  colour = toonLight(mix(colour, vec3(0.95), foam), vec3(0.5, 0.62, 0.78), light);
  colour = mix(colour, skyColour(vec3(mirrored.x, abs(mirrored.y) * 0.6, mirrored.z)), mirror * (1.0 - foam));
  float sparkle = noiseTile(vPoint.xz * (metres < 22.0 ? 6.5 : metres < 60.0 ? 2.6 : 0.9) + uSeconds * 0.3).r - 0.5;
  colour += glitter(mirrored, sparkle * 0.95 + ripple.g * 0.45) * mix(light, 1.0, uNight) * (1.0 - land * 0.8) * (1.0 - uCloud * uCloud);
  gl_FragColor = vec4(finishScenery(colour, vPoint), 1.0);
  #include <colorspace_fragment>
}
