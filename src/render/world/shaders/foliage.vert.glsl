uniform float uDetail;
// Above 0 while a shadow map is drawn: the reach to thin the leaves for.
uniform float uCasterReach;
// LEAF_THINNING in scenery.ts: full reach, falloff, least share.
uniform vec3 uThinning;
varying vec3 vPoint;
varying vec3 vNormal;
varying vec3 vColour;
varying vec2 vUv;
varying float vSunlight;
varying float vSnow;
flat varying int vKind;
flat varying float vChange;

// A card's side on a tree 1 high.
const float CARD_SIZE = 0.125;
// Cards cast smaller shadows, so that flecks of sun get through.
const float DAPPLE = 0.78;
// Light is sampled this far sunward of a leaf, clear of its own crown.
const float OWN_SHADOW_CLEARANCE = 0.75;

const float MOST_SWAY_METRES = 0.2;

// The offset of a card's corner, facing the viewer. Cards shrink away as their rank nears the share that is shown.
vec3 cardCorner(float share) {
  float size = CARD_SIZE * pow(share, -0.33) * (1.0 - smoothstep(0.75, 1.0, aDetail.z / share) * 0.999);
  float spin = aDetail.w;
  if (uCasterReach > 0.0) size *= DAPPLE;
  else spin += sin(uSeconds * 2.3 + aDetail.w * 5.0) * 0.05;
  vec2 corner = mat2(cos(spin), sin(spin), -sin(spin), cos(spin)) * (aDetail.xy - 0.5) * size * aSize.y;
  return vec3(corner, 0.0) * mat3(viewMatrix);
}

void main() {
  vPoint = aPlace + turned(position * aSize);
  vNormal = placedNormal();
  vColour = placedColour();
  vSunlight = 1.0;
  vChange = aChange;
  if (uCasterReach == 0.0) {
    vec3 clear = vPoint + uSunDirection * aSize.y * OWN_SHADOW_CLEARANCE * min(position.y * 2.0, 1.0);
    vSunlight = farSceneryShadow(clear + uSunDirection, UP) * cloudShadow(vPoint);
    float sway = sin(uSeconds * 1.3 + aPlace.x + position.x * 5.0 + position.y * 3.0) * 0.5 + gustAt(aPlace.xz);
    vPoint.xz += uWindNow * sway * position.y * position.y * min(aSize.y * 0.014, MOST_SWAY_METRES);
  }
  vKind = aDetail.z > 0.0 ? CARD : int(aDetail.w);
  bool isCard = vKind == CARD;
  vUv = isCard || vKind == BOUGH ? vec2((aDetail.x + (isCard ? 0.0 : 1.0)) * 0.5, aDetail.y) : aDetail.xy;
  vSnow = vKind == BOUGH ? smoothstep(-14.0, 6.0, aboveSnowLine(aPlace, biomesAt(aPlace.xz))) : 0.0;
  if (isCard) {
    float reach = uCasterReach > 0.0 ? uCasterReach : distance(aPlace, cameraPosition) / (aSize.y * uDetail);
    float share = clamp(pow(uThinning.x / reach, uThinning.y), uThinning.z, 1.0);
    vec3 corner = cardCorner(share);
    // Large cards sink into the crown, which keeps its outline.
    vPoint += corner - vNormal * aSize.y * 0.03 * (pow(share, -0.33) - 1.0);
    vNormal = normalize(vNormal + corner / aSize.y * 1.9);
  }
  gl_Position = projectionMatrix * viewMatrix * vec4(vPoint, 1.0);
}
