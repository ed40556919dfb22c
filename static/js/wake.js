/** Keeps the screen on. The browser drops the lock whenever the page is hidden, so it is asked for again. */
export function keepAwake() {
  if (!navigator.wakeLock) return;
  let lock = null;
  let asking = false;

  async function ask() {
    if (asking || (lock && !lock.released) || document.visibilityState !== "visible") return;
    asking = true;
    // Refused on a low battery, and by Safari until there has been a tap.
    lock = await navigator.wakeLock.request("screen").catch(() => null);
    asking = false;
  }

  document.addEventListener("visibilitychange", ask);
  document.addEventListener("pointerup", ask);
  ask();
}
