// The browser's own notifications. Phones show them only through a service worker.

import { get } from "./preferences.js";

export const canNotify = isSecureContext && "Notification" in window && !!navigator.serviceWorker;

export async function allowNotifications() {
  return (await Notification.requestPermission()) === "granted";
}

/** @type {Promise<ServiceWorkerRegistration> | null} */
let worker = null;

/**
 * @param {string} title
 * @param {string} body
 */
export function notify(title, body) {
  if (!canNotify || !get("notifications") || Notification.permission !== "granted") return;
  const icon = new URL("../icons/icon-192.png", import.meta.url).href;
  worker ??= navigator.serviceWorker
    .register("/worker.js")
    .then(() => navigator.serviceWorker.ready);
  worker
    .then((ready) => ready.showNotification(title, { body, icon, tag: location.pathname }))
    .catch(() => {
      worker = null;
    });
}

/** Takes this page's notification away again. */
export async function withdrawNotification() {
  const ready = await worker?.catch(() => null);
  for (const shown of (await ready?.getNotifications({ tag: location.pathname })) ?? []) {
    shown.close();
  }
}
