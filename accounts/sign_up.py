"""Who may make an account, by LUDO_SIGN_UP and the codes of invitations."""

from collections.abc import Callable

from django.conf import settings

from ludo.service.api.problems import Problem

Check = Callable[[str], bool]
_checks: list[Check] = []


def invitations(is_live_code: Check) -> Check:
    """Registers a function that knows whether a code is that of something which can be joined."""
    _checks.append(is_live_code)
    return is_live_code


def is_invited(code: object) -> bool:
    tidy = code.strip().lower() if isinstance(code, str) else ""
    return tidy.isalnum() and any(is_live_code(tidy) for is_live_code in _checks)


def require_welcome(code: str | None) -> None:
    if settings.SIGN_UP == "closed":
        raise Problem("sign_up_closed")
    if settings.SIGN_UP == "code" and not is_invited(code):
        why = "The invitation is wrong, or no longer open." if code else ""
        raise Problem("invitation_required", why)
