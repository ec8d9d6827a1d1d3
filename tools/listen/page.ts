import { link } from '../../src/audio/link.ts';
import { SAMPLE_RATE } from '../../src/audio/synth/units.ts';
import { TICK_SECONDS } from '../../src/core/time.ts';

/** Plays each frame's orders to the game's own worklet, offline. Returns the left channel and then the right, as a data URL. */
export async function renderFrames(frames: number[][]): Promise<string> {
  const context = new OfflineAudioContext(2, Math.ceil((frames.length + 1) * TICK_SECONDS * SAMPLE_RATE), SAMPLE_RATE);
  let fail = (): void => {};
  const failure = new Promise<never>((_, reject) => {
    fail = () => reject(new Error('The synthesiser threw an error'));
  });
  const { port } = await link(context, fail);
  port.onmessage = () => context.resume();
  for (const [index, numbers] of frames.entries()) {
    if (numbers.length === 0) continue;
    void context.suspend(index * TICK_SECONDS).then(() => {
      port.postMessage(Float32Array.from(numbers));
      port.postMessage(index);
    });
  }
  const rendered = await Promise.race([context.startRendering(), failure]);
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([rendered.getChannelData(0), rendered.getChannelData(1)]));
  await new Promise((resolve) => reader.addEventListener('load', resolve));
  return reader.result as string;
}
