from django.contrib import admin
from django.urls import include, path
from django.views.generic import RedirectView
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView

from accounts.api.recovery import unsubscribe
from ludo.operations import monitoring
from ludo.site import errors, health

urlpatterns = [
    path("api/v1/", include("games.api.urls")),
    path("api/v1/", include("accounts.urls")),
    path("api/schema", SpectacularAPIView.as_view(), name="schema"),
    path("api/docs", SpectacularSwaggerSplitView.as_view()),
    path("", include("games.page.urls")),
    path("healthz", health.alive),
    path("readyz", monitoring.ready),
    path("metrics", monitoring.metrics),
    path("unsubscribe/<str:link>", unsubscribe),
    path("admin", RedirectView.as_view(url="/admin/")),
    path("admin/", admin.site.urls),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
