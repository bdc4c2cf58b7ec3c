// The page's side of offline play: installs the service worker, and lets a new release in.

import { isKiosk } from "../address.js";
import { attempt, ROOT } from "../site.js";
import { cachePrefix, IS_IDLE, IS_WHOLE, REFILL, TAKE_OVER } from "./protocol.js";

/** @typedef {"preparing" | "ready" | "needs-https" | "unavailable"} OfflineStatus */

const SCOPE = ROOT.href;
const SCRIPT = `${SCOPE}service-worker.js`;
const OFFER_EVERY = 2000;
const LOOK_EVERY = 60 * 60 * 1000;

async function register() {
  const registration = await navigator.serviceWorker.register(SCRIPT, { updateViaCache: "none" });
  // A browser that blocks service workers may give nothing, instead of refusing.
  if (!registration) throw new Error("no service worker");
  return registration;
}

/**
 * Keep the site on this device. A new release reloads the page, once no tab shows a match.
 * @param {{onStatus: (status: OfflineStatus) => void, isIdle: () => boolean, ownFiles?: string[]}} page
 *   `ownFiles` are the library's, by name.
 */
export async function keepOffline({ onStatus, isIdle, ownFiles = [] }) {
  if (!isSecureContext) return onStatus("needs-https");
  try {
    followReleases(isIdle);
    const review = watch(onStatus, isIdle, ownFiles);
    // A kiosk's page stays open for weeks, a first try may have been cut short, and a browser that
    // is short of room empties its caches.
    const look = async () => {
      const registration = await register();
      await Promise.all([review(registration), registration.active && registration.update()]);
    };
    const lookQuietly = () => document.hidden || look().catch(() => {}); // The host may be away.
    setInterval(lookQuietly, LOOK_EVERY);
    addEventListener("online", lookQuietly);
    document.addEventListener("visibilitychange", lookQuietly);
    await review(await register());
  } catch {
    // Private windows and frames without storage have no service worker, or refuse it.
    onStatus("unavailable");
  }
}

/** For a page that names its release: let a newer one in, if the device keeps the site. @param {() => boolean} isIdle */
export function followReleaseIfKept(isIdle) {
  if (attempt(() => navigator.serviceWorker.controller?.scriptURL, "") !== SCRIPT) return;
  keepOffline({ onStatus() {}, isIdle });
}

/** Whether the device can hold the whole site. A copy that it did not have before is removed. @param {number} seconds */
export async function tryOffline(seconds) {
  if (!isSecureContext) throw new Error("HTTPS");
  const wasKept = (await navigator.serviceWorker.getRegistration(SCOPE))?.scope === SCOPE;
  const registration = await register();
  const status = await new Promise((resolve) => {
    setTimeout(resolve, seconds * 1000);
    const onStatus = (/** @type {OfflineStatus} */ told) => told === "preparing" || resolve(told);
    watch(onStatus, () => false, [])(registration);
  });
  if (!wasKept) await eraseOffline();
  return status === "ready";
}

/** Remove this copy's service worker and files from the device, and nothing else. A kiosk may not. */
export async function eraseOffline() {
  if (isKiosk) return;
  try {
    const registration = await navigator.serviceWorker.getRegistration(SCOPE);
    if (registration?.scope === SCOPE) await registration.unregister();
    const ours = (await caches.keys()).filter((name) => name.startsWith(cachePrefix(SCOPE)));
    await Promise.all(ours.map((name) => caches.delete(name)));
  } catch {
    // Where these are denied, nothing was kept.
  }
}

/** @param {ServiceWorker} worker @param {object} question @returns {Promise<boolean>} */
function ask(worker, question) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage(question, [port2]);
  });
}

/**
 * @param {(status: OfflineStatus) => void} onStatus @param {() => boolean} isIdle
 * @param {string[]} ownFiles
 * @returns {(registration: ServiceWorkerRegistration) => Promise<unknown>} Follows it, and checks its files.
 */
function watch(onStatus, isIdle, ownFiles) {
  /** @type {OfflineStatus | undefined} */
  let told;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  let offers;
  let reviews = 0;
  /** @type {ServiceWorkerRegistration} */
  let registration;

  async function review() {
    const thisReview = ++reviews;
    /** @param {OfflineStatus} status */
    const tell = (status) => {
      if (thisReview !== reviews || status === told) return;
      told = status;
      onStatus(status);
    };
    const { installing, waiting, active } = registration;
    const live = [installing, waiting, active].flatMap((worker) =>
      worker && worker.state !== "redundant" ? worker : [],
    );
    registration.addEventListener("updatefound", review);
    for (const worker of live) worker.addEventListener("statechange", review);
    clearInterval(offers);
    if (waiting && active) {
      const offer = () => isIdle() && registration.waiting?.postMessage(TAKE_OVER);
      offers = setInterval(offer, OFFER_EVERY);
      offer();
    }
    if (!live.length) return tell("unavailable");
    // Between two releases there is a moment with neither active.
    if (active?.state !== "activated") return told === "ready" || tell("preparing");
    if (await ask(active, { question: IS_WHOLE, ownFiles })) return tell("ready");
    tell("preparing");
    if (await ask(active, { question: REFILL, ownFiles })) tell("ready");
    else if (live.length === 1) tell("unavailable");
  }
  return (latest) => {
    registration = latest;
    return review();
  };
}

/**
 * Tell a waiting release whether this tab is idle, and reload once that release is in.
 * @param {() => boolean} isIdle
 */
function followReleases(isIdle) {
  const container = navigator.serviceWorker;
  container.addEventListener("message", ({ data, ports: [port] }) => {
    if (data === IS_IDLE) port?.postMessage(isIdle());
  });
  container.startMessages();

  // The controller may also be none, or that of a copy in a folder above this one.
  const isOurs = () => container.controller?.scriptURL === SCRIPT;
  let wasOurs = isOurs();
  const reloadWhenIdle = () => {
    if (isIdle()) location.reload();
    else setTimeout(reloadWhenIdle, OFFER_EVERY);
  };
  container.addEventListener("controllerchange", () => {
    if (wasOurs) reloadWhenIdle();
    wasOurs = isOurs();
  });
}
