// What every page does.

document.getElementById("open-settings")?.addEventListener("click", async () => {
  (await import("./settings.js")).openSettings();
});
