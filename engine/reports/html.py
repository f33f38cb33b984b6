"""Fills the HTML templates. Everything that goes in is escaped, so users' text stays text."""

from functools import cache

import jinja2

from tussis.engine.storage.folders import RESOURCES


def render(template: str, **values: object) -> str:
    return _environment().get_template(template).render(values)


@cache
def _environment() -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(RESOURCES / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
