/** Keep the screen on, where the browser allows it, until `signal` aborts. @param {AbortSignal} signal */
export function stayAwake(signal) {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let lock;
  const request = () => {
    // It is refused on a low battery, and in a frame that does not allow it.
    const ask = () => navigator.wakeLock?.request("screen").catch(() => undefined);
    lock = lock ? lock.then((held) => (held && !held.released ? held : ask())) : ask();
  };
  // A browser lets go whenever the page is hidden, and Safari grants it only just after a tap.
  document.addEventListener("visibilitychange", request, { signal });
  addEventListener("click", request, { signal, capture: true });
  signal.addEventListener("abort", () => lock?.then((held) => held?.release()));
  request();
}
