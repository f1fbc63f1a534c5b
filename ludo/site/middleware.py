from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

Handler = Callable[[HttpRequest], HttpResponse]


def forgive_trailing_slash(get_response: Handler) -> Handler:
    """Routes have no trailing slash, but one is accepted: a redirect would lose a POST."""

    def middleware(request: HttpRequest) -> HttpResponse:
        path = request.path_info
        if path != "/" and not path.startswith("/admin/"):
            request.path = request.path_info = path.removesuffix("/")
        return get_response(request)

    return middleware
