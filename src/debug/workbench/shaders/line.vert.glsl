uniform vec2 uCssSize;
attribute vec3 aFrom;
attribute vec3 aTo;
attribute vec4 aColour;
attribute float aPixels;
varying vec4 vColour;
// Pixels from the line's middle, along it and across, and half its width. A line has no length here; a dot has.
varying vec3 vOffset;

const float FEATHER_PIXELS = 1.0;

// Cuts a line off at the near plane, beyond which it would project to the wrong side.
vec4 clipped(vec4 end, vec4 other) {
  float inside = end.z + end.w;
  return inside >= 0.0 ? end : mix(end, other, inside / (inside - other.z - other.w));
}

void main() {
  vec4 from = projectPulled(aFrom, 0.2, 0.02);
  vec4 to = projectPulled(aTo, 0.2, 0.02);
  if (from.z < -from.w && to.z < -to.w) {
    gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
    return;
  }
  vec4 start = clipped(from, to);
  vec4 end = clipped(to, from);
  start /= start.w;
  end /= end.w;
  bool isDot = aFrom == aTo;
  vec2 run = (end.xy - start.xy) * uCssSize;
  vec2 along = dot(run, run) > 1e-8 ? normalize(run) : vec2(1.0, 0.0);
  vec2 offset = position.xy * (aPixels / 2.0 + FEATHER_PIXELS) * vec2(isDot ? 1.0 : 0.0, 1.0);
  gl_Position = position.x < 0.0 ? start : end;
  gl_Position.xy += (along * offset.x + vec2(-along.y, along.x) * offset.y) * 2.0 / uCssSize;
  vColour = aColour;
  vOffset = vec3(offset, aPixels / 2.0);
}
