"""The one place that forgives how people and word processors type."""

_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212"
_PLAIN = str.maketrans(dict.fromkeys(_DASHES, "-") | {"×": "x", "\u2044": "/"})


def plain(text: str) -> str:
    """Lower case, with ordinary dashes and an x for a times sign."""
    return text.translate(_PLAIN).strip().lower()
