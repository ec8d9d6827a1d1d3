/** With a frame's own work beside it, a slice this long still fits in a sixtieth of a second. */
const SLICE_MILLISECONDS = 5;

let sliceStart = 0;

/** Awaited between the steps of a long job, it lets a frame through whenever the job has run for a slice. */
export async function breathe(): Promise<void> {
  if (performance.now() - sliceStart >= SLICE_MILLISECONDS) await beginSlice();
}

/** Awaited before a step that takes a whole slice. */
export async function beginSlice(): Promise<void> {
  // A timer would be held back: by 4 ms each time, and by a second in a hidden tab.
  const { port1, port2 } = new MessageChannel();
  await new Promise((resume) => {
    port1.onmessage = resume;
    port2.postMessage(null);
  });
  port1.close();
  sliceStart = performance.now();
}
