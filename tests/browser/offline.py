"""What a browser has kept for when there is no signal."""

from tests.servers import eventually

_WHOLE = "(cacheName) => caches.match('/offline/whole', { cacheName }).then(Boolean)"
_IN_CHARGE = """async () => {
  const { installing, waiting } = await navigator.serviceWorker.ready;
  return !installing && !waiting && navigator.serviceWorker.controller?.state === "activated";
}"""


def build_of(page):
    return page.locator("html").get_attribute("data-build")


def kept_builds(page):
    prefix, names = "partners-copies-", page.evaluate("caches.keys()")
    return [name.removeprefix(prefix) for name in names if name.startswith(prefix)]


def is_kept(page):
    """The page's build is kept whole, and no other."""
    build = build_of(page)
    return page.evaluate(_WHOLE, f"partners-copies-{build}") and kept_builds(page) == [build]


def wait_until_kept(page):
    """For a first visit. Open the page with `service_workers="allow"`."""
    eventually(lambda: is_kept(page))
    eventually(lambda: page.evaluate(_IN_CHARGE))
