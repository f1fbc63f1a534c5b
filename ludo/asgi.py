"""The web process: ordinary Django views on a fixed pool of threads, behind an async door."""

import os

from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ludo.settings")
views = WSGIMiddleware(get_wsgi_application(), workers=settings.WEB_THREADS)  # type: ignore[arg-type]

# These need Django set up.
from games.actions import outages  # noqa: E402
from games.queries import recent_changes  # noqa: E402
from ludo.site.door import Door  # noqa: E402
from ludo.site.traffic import Traffic  # noqa: E402

door = Door(views, pulse=lambda: outages.pulse("web"), recent_changes=recent_changes)
application = Traffic(door)
