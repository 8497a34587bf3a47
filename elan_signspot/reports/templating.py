"""The Jinja environment of the HTML pages."""

from jinja2 import Environment, PackageLoader, StrictUndefined

_ENVIRONMENT = Environment(
    loader=PackageLoader("elan_signspot.reports"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def render_template(template_name: str, **context: object) -> str:
    """Render the file `template_name` in `reports/templates`. Values from `context` are HTML-escaped."""
    return _ENVIRONMENT.get_template(template_name).render(context)
