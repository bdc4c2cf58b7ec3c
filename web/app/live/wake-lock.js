/**
 * Keep the screen on, where the browser allows it: a phone that sleeps drops its link.
 * @returns {() => void} Lets it sleep again.
 */
export function stayAwake() {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let lock;
  const release = () => lock?.then((held) => held?.release());
  const request = () => {
    release();
    // It is refused on a low battery, and in a frame that does not allow it.
    if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
  };
  // The browser lets go whenever the page is hidden.
  document.addEventListener("visibilitychange", request);
  request();
  return () => {
    document.removeEventListener("visibilitychange", request);
    release();
  };
}
