/**
 * Calls `onSilence` when `seconds` have passed, and returns a function that cancels it. It counts
 * ticks instead of setting one timer, so that time a device spends asleep is not taken for a hang.
 */
export function watchdog(seconds: number, onSilence: () => void): () => void {
  let left = seconds;
  const timer = setInterval(() => {
    left -= 1;
    if (left > 0) return;
    clearInterval(timer);
    onSilence();
  }, 1000);
  return () => clearInterval(timer);
}
