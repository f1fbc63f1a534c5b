from django.apps import AppConfig
from django.urls import register_converter

from ludo.site.ids import IdConverter


class SiteConfig(AppConfig):
    name = "ludo.site"
    label = "ludo"

    def ready(self) -> None:
        register_converter(IdConverter, "id")
