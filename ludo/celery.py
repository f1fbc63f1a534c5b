"""The Celery application: `celery -A ludo.celery worker`, and `beat`."""

import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ludo.settings")

app = Celery("ludo", include=["games.tasks"])
app.config_from_object("django.conf:settings", namespace="CELERY")
app.set_default()
