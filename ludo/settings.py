"""Settings, all from the environment. docs/running.md lists the variables."""

import os
from datetime import timedelta
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
import environ
import platformdirs
from django.core.exceptions import ImproperlyConfigured

from ludo.site import keys

django_stubs_ext.monkeypatch()


def variable(name: str, default: str = "") -> str:
    """Compose passes an unset variable as an empty one, so the two mean the same."""
    return os.environ.get(name, "").strip() or default


def switch(name: str, default: str) -> bool:
    value = variable(name, default).lower()
    if value not in ("on", "true", "yes", "1", "off", "false", "no", "0"):
        raise ImproperlyConfigured(f"{name} must be on or off, not {value!r}")
    return value in ("on", "true", "yes", "1")


def number(name: str, default: int) -> int:
    value = variable(name, str(default))
    if not value.isdecimal() or int(value) < 1:
        raise ImproperlyConfigured(f"{name} must be a whole number above 0, not {value!r}")
    return int(value)


def listed(name: str) -> list[str]:
    return variable(name).replace(",", " ").split()


# The service

DATA_DIR = Path(variable("LUDO_DATA_DIR", platformdirs.user_data_dir("ludo"))).expanduser()
DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
SECRET_KEY = variable("LUDO_SECRET_KEY") or keys.kept(DATA_DIR / "secret-key", keys.new_secret)

PUBLIC_URL = variable("LUDO_PUBLIC_URL", "http://127.0.0.1:8000").rstrip("/")
_public = urlsplit(PUBLIC_URL)
if _public.scheme not in ("http", "https") or not _public.hostname or _public.path:
    raise ImproperlyConfigured("LUDO_PUBLIC_URL must look like https://ludo.example.org")

REDIS_URL = variable("REDIS_URL")
RATE_LIMITS = switch("LUDO_RATE_LIMITS", "on")
ALLOW_PRIVATE_WEBHOOKS = switch("LUDO_ALLOW_PRIVATE_WEBHOOKS", "off")
TRUSTED_PROXIES = listed("LUDO_TRUSTED_PROXIES")
WEB_THREADS = number("LUDO_WEB_THREADS", 8)
MAX_WAITERS = number("LUDO_MAX_WAITERS", 32)
VAPID_KEY = variable("LUDO_VAPID_KEY")
FCM_CREDENTIALS = variable("LUDO_FCM_CREDENTIALS")
FCM_URL = variable("LUDO_FCM_URL", "https://fcm.googleapis.com")

# The database

_database: dict[str, Any] = {"ENGINE": "sqlite3", "NAME": str(DATA_DIR / "ludo.sqlite3")}
if variable("DATABASE_URL"):
    _database = environ.Env.db_url_config(variable("DATABASE_URL"))
if _database.get("ENGINE", "").endswith("sqlite3"):
    _database["ENGINE"] = "ludo.site.sqlite"
    _database["OPTIONS"] = {
        # SQLite has no row locks: a transaction takes the write lock as it begins instead.
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    }
elif _database.get("ENGINE", "").endswith("postgresql"):
    _database["OPTIONS"] = {"connect_timeout": 2, **_database.get("OPTIONS", {})}
else:
    raise ImproperlyConfigured("DATABASE_URL must begin with postgres:// or sqlite://")
DATABASES = {"default": {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True, **_database}}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Mail

globals().update(environ.Env.email_url_config(variable("EMAIL_URL", "consolemail://")))
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = variable("LUDO_EMAIL_FROM", "Ludo <ludo@localhost>")

# Celery. Tasks only hurry work that the database already owes, so a lost one costs seconds.

CELERY_BROKER_URL = REDIS_URL or "memory://"
CELERY_BROKER_TRANSPORT_OPTIONS = (
    {"socket_timeout": 5, "socket_connect_timeout": 2} if REDIS_URL else {"polling_interval": 0.05}
)
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_POOL_LIMIT = 128
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_POOL = "threads"
CELERY_WORKER_CONCURRENCY = 32
# The in-memory broker's loop stalls for seconds whenever it reaches a prefetch limit.
CELERY_WORKER_PREFETCH_MULTIPLIER = 1 if REDIS_URL else 0
CELERY_WORKER_ENABLE_REMOTE_CONTROL = bool(REDIS_URL)
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_BEAT_SCHEDULER = "celery.beat:Scheduler"
CELERY_BEAT_SCHEDULE = {
    "sweep": {"task": "sweep", "schedule": timedelta(seconds=1), "options": {"expires": 5}},
}

# Django

DEBUG = False
ALLOWED_HOSTS = ["*"]  # Links are built from PUBLIC_URL; nothing trusts the Host header.
ROOT_URLCONF = "ludo.urls"
APPEND_SLASH = False
USE_I18N = False
TIME_ZONE = "UTC"

INSTALLED_APPS = [
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "corsheaders",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "ludo.site",
    "accounts",
    "games",
]
MIDDLEWARE = [
    "corsheaders.middleware.CorsMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "ludo.site.middleware.forgive_trailing_slash",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True  # Served from the installed packages, with no collectstatic.
WHITENOISE_MAX_AGE = 0

AUTH_USER_MODEL = "accounts.Account"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.Argon2PasswordHasher"]
PASSWORD_RESET_TIMEOUT = 3 * 3600
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]

SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _public.scheme == "https"
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
CSRF_FAILURE_VIEW = "ludo.site.errors.forbidden"

CORS_URLS_REGEX = r"^/api/"
CORS_ALLOW_ALL_ORIGINS = "*" in listed("LUDO_CORS_ORIGINS")
CORS_ALLOWED_ORIGINS = [name.rstrip("/") for name in listed("LUDO_CORS_ORIGINS") if name != "*"]
CORS_ALLOW_HEADERS = ["authorization", "content-type", "idempotency-key", "if-none-match"]
CORS_EXPOSE_HEADERS = ["etag", "retry-after"]

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["accounts.tokens.BearerAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": [],
    "DEFAULT_PARSER_CLASSES": ["ludo.site.bodies.Parser"],
    "DEFAULT_RENDERER_CLASSES": ["ludo.site.bodies.Renderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "ludo.site.bodies.AlwaysJson",
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_SCHEMA_CLASS": "ludo.site.schema.Schema",
    "EXCEPTION_HANDLER": "ludo.site.errors.handle",
    "UNAUTHENTICATED_USER": None,
    "URL_FORMAT_OVERRIDE": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Ludo",
    "VERSION": "1",
    "DESCRIPTION": (
        "Ludo played by turns. Ignore the fields and values that you do not know: answers gain "
        "new ones. Every error is `application/problem+json` with a stable `code`."
    ),
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "COMPONENT_SPLIT_REQUEST": True,
    "COMPONENT_SPLIT_PATCH": False,
    "POSTPROCESSING_HOOKS": [],
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_AUTHENTICATION": [],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None},
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"text": {"format": "%(asctime)s %(levelname)s %(name)s %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "text"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        # Django's own line for a refused request would log its path, which may hold a secret.
        "django": {"handlers": [], "level": "ERROR"},
    },
}
