// The service worker. It caches nothing, so it can never keep a phone on old scripts.

const worker = /** @type {any} */ (self);

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(showPage(event.notification.tag));
});

/** @param {string} path */
async function showPage(path) {
  for (const page of await worker.clients.matchAll({ includeUncontrolled: true })) {
    if (new URL(page.url).pathname === path) return page.focus();
  }
  return worker.clients.openWindow(path);
}
