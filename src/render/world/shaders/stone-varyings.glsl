// What the stone's two stages share.
varying vec3 vPoint;
varying vec3 vNormal;
varying vec3 vColour;
// A point that moves with the stone, for patterns.
varying vec3 vGrain;
flat varying int vSurface;
// In metres, along the shape's own axes.
varying vec3 vOffCentre;
flat varying vec3 vSize;
// A piece's normal along its own axes, and whether its paint wraps round it.
flat varying vec4 vFacing;
// Its paint, and a number of its own from 0 to 1.
flat varying vec2 vPaint;
