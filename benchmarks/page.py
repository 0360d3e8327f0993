"""The table page's weight, and how soon a tap shows with the CPU slowed four times.

The weight is all that a phone with an empty cache is sent, headers included, until its first turn.
A tap is timed by the browser's Event Timing, from the press to the next paint, with animation on.
"""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.chromium import Browsers, chromium
from tests.browser.player import play_game
from tests.servers import Server

MOST_KB, MOST_MS, SLOWDOWN = 200, 100, 4
TURNS = 40

# The browser reports nothing under 16 ms, so a tap that it leaves out counts as that.
TIME_TAPS = """() => {
  window.taps = 0;
  window.slow = {};
  addEventListener("click", () => taps++, true);
  new PerformanceObserver((entries) => {
    for (const { interactionId: tap, duration } of entries.getEntries()) {
      if (tap) slow[tap] = Math.max(slow[tap] ?? 0, duration);
    }
  }).observe({ type: "event", durationThreshold: 16 });
}"""


def measure(server, browsers, edition, seats):
    table = server.table(
        seats[:1], edition=edition, bots=dict.fromkeys(seats[1:], "greedy"), pace="instant"
    )
    page = browsers.seated(
        table, seats[0], locale="is", reduced_motion="no-preference", device_scale_factor=2
    )
    expect(page.locator("partners-game")).to_have_attribute("data-task", "give")
    devtools = page.context.new_cdp_session(page)
    sizes, addresses = [], []
    devtools.on("Network.loadingFinished", lambda sent: sizes.append(sent["encodedDataLength"]))
    devtools.on("Network.requestWillBeSent", lambda sent: addresses.append(sent["request"]["url"]))
    devtools.send("Network.enable")
    devtools.send("Network.clearBrowserCache")
    page.reload(wait_until="networkidle")
    expect(page.locator("partners-game")).to_have_attribute("data-task", "give")
    kilobytes, requests = sum(sizes) / 1000, len(sizes)

    page.evaluate(TIME_TAPS)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    play_game([page], turns=TURNS)
    page.wait_for_timeout(500)
    taps, slow = page.evaluate("[taps, Object.values(slow)]")
    elsewhere = [url for url in addresses if not url.startswith((server.url, "data:"))]
    browsers.close()
    return kilobytes, requests, elsewhere, slow + [16] * (taps - len(slow))


def main():
    missed = []
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        chromium() as browser,
    ):
        editions = {e["name"]: e["seats"] for e in server.http.get("/api/about").json()["editions"]}
        for edition in ("classic", "plus"):
            kilobytes, requests, elsewhere, taps = measure(
                server, Browsers(browser), edition, editions[edition]
            )
            usual = statistics.quantiles(taps, n=20, method="inclusive")[-1]
            print(
                f"{edition:8} {kilobytes:.0f} KB in {requests} requests, "
                f"{len(elsewhere)} to other hosts; {len(taps)} taps: median "
                f"{statistics.median(taps):.0f} ms, 95% within {usual:.0f}, slowest {max(taps):.0f}"
            )
            if kilobytes >= MOST_KB or elsewhere or usual > MOST_MS:
                missed.append(edition)
    if missed:
        raise SystemExit(f"too heavy or too slow: {', '.join(missed)}")


if __name__ == "__main__":
    main()
