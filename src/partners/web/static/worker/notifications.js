// The service worker's part in notifications.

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
