// For the fragment stage of the see-through effects.

// What a shape leaves at one pixel.
struct Stroke {
  // Above 0 inside the shape.
  float inside;
  // From the rim at 0 to the core at 1.
  float tone;
  // Light added round it, which stands in for bloom where there is none.
  float halo;
};

// A step one pixel wide.
float crisp(float value) {
  return clamp(value / max(fwidth(value), 1e-5) + 0.5, 0.0, 1.0);
}

vec3 inkColour(int ink, float tone) {
  vec3 colour = mix(uInks[ink * 3].rgb, uInks[ink * 3 + 1].rgb, crisp(tone - RIM_TONE));
  return mix(colour, uInks[ink * 3 + 2].rgb, crisp(tone - CORE_TONE));
}

// Premultiplied: the shape covers what is behind it, so it shows on bright grass, and its halo only adds.
vec4 paint(Stroke stroke, int ink, float opacity) {
  float cover = crisp(stroke.inside);
  vec4 body = uInks[ink * 3 + 1];
  // With less flashing, no core is bright enough to bloom and no halo flares.
  float brightest = mix(4.0, 0.9, uCalm);
  vec3 colour = linearToOutputTexel(vec4(min(inkColour(ink, stroke.tone), brightest), 1.0)).rgb;
  vec3 halo = body.rgb * body.a * stroke.halo * stroke.halo * (1.0 - 0.7 * uCalm);
  return vec4(mix(halo, colour, cover), cover) * opacity;
}
