"""A seeded generator of Jinja templates, and a comparison of macroc with Jinja2 on them."""
