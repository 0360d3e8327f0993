"""The HTML pages and their static files. They hold no game state: their scripts use the API."""

from partners.web.pages.assets import build
from partners.web.pages.routes import add_pages, add_static_files, personal_page

__all__ = ["add_pages", "add_static_files", "build", "personal_page"]
