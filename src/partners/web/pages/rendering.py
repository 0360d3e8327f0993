"""A page as HTML. It depends on nothing but the language, so each is rendered once."""

from functools import cache, partial

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from partners.rules.editions import EDITIONS
from partners.web.pages.assets import WEB, build, inline_script, modules_behind, static_url
from partners.web.pages.listing import PAGES, Page
from partners.web.pages.messages import LANGUAGES, catalogue, translate

_TEMPLATES = Environment(
    loader=FileSystemLoader(WEB / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}


@cache
def render(page: Page, language: str) -> bytes:
    html = _TEMPLATES.get_template(page.template).render(
        page=page,
        paths=[listed.path for listed in PAGES],
        language=language,
        languages=LANGUAGES,
        messages=catalogue(language, "site", *page.areas),
        inline_script=inline_script(),
        modules=modules_behind(page.script),
        build=build(),
        editions=EDITIONS,
        static=static_url,
        t=partial(translate, language),
    )
    return html.encode()
