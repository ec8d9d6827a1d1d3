/** What the page has drawn, counted from outside the game. */
export interface Meter {
  calls: number;
  triangles: number;
  programs: number;
}

declare global {
  interface Window {
    meter: Meter;
  }
}

/** Runs in the page before the game. Draws are counted and not made, since software drawing would swamp every timing. */
export function installMeter(): void {
  const meter = { calls: 0, triangles: 0, programs: 0 };
  window.meter = meter;
  const gl = WebGL2RenderingContext.prototype;
  const count = (mode: number, corners: number, instances: number): void => {
    meter.calls += 1;
    if (mode === gl.TRIANGLES) meter.triangles += (corners / 3) * instances;
    else if (mode === gl.TRIANGLE_STRIP || mode === gl.TRIANGLE_FAN) meter.triangles += (corners - 2) * instances;
  };
  gl.drawArrays = (mode, _first, corners) => count(mode, corners, 1);
  gl.drawElements = (mode, corners) => count(mode, corners, 1);
  gl.drawArraysInstanced = (mode, _first, corners, instances) => count(mode, corners, instances);
  gl.drawElementsInstanced = (mode, corners, _type, _offset, instances) => count(mode, corners, instances);
  gl.clear = () => {};
  gl.blitFramebuffer = () => {};
  gl.generateMipmap = () => {};
  const { linkProgram } = gl;
  gl.linkProgram = function (program) {
    meter.programs += 1;
    linkProgram.call(this, program);
  };
}
