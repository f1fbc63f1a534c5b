from django.apps import AppConfig


class SiteConfig(AppConfig):
    name = "ludo.site"
    label = "ludo"
