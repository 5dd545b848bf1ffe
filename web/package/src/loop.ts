/** A `requestAnimationFrame` loop that stands still while its tab is hidden. It needs no engine. */

/**
 * Calls `onFrame` before each repaint with the seconds since the last one, and returns a function
 * that stops the loop. Time spent in a hidden tab is not counted: the frame after it, like the
 * first, takes 0 seconds. Give the seconds to a frame clock, which clamps a stall.
 * If `onFrame` throws, the loop stops.
 */
export function animate(onFrame: (seconds: number) => void): () => void {
  let previous: number | undefined;
  let request = requestAnimationFrame(frame);

  function frame(now: number): void {
    request = requestAnimationFrame(frame);
    if (document.hidden) return;
    const seconds = (now - (previous ?? now)) / 1000;
    previous = now;
    try {
      onFrame(seconds);
    } catch (error) {
      stop();
      throw error;
    }
  }

  function forgetTime(): void {
    previous = undefined;
  }

  function stop(): void {
    cancelAnimationFrame(request);
    document.removeEventListener("visibilitychange", forgetTime);
  }

  document.addEventListener("visibilitychange", forgetTime);
  return stop;
}
