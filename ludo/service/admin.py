"""What the admin site's pages share.

Nothing can be edited there, and every page names its fields, so that no secret,
invitation code, token or whisper can appear.
"""

from collections.abc import Callable
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth.models import Group
from django.core.exceptions import ValidationError
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from ludo.service.api import limits
from ludo.service.api.problems import Problem


class LimitedSignIn(AdminAuthenticationForm):
    def clean(self) -> dict[str, Any]:
        assert self.request
        try:
            limits.spend_request("sign_in_per_address", self.request)
            limits.spend_sign_in(self.request, self.cleaned_data.get("username", ""))
        except Problem as problem:
            raise ValidationError(problem.detail) from None
        return super().clean()


admin.site.site_header = admin.site.site_title = "Ludo"
admin.site.login_form = LimitedSignIn
admin.site.unregister(Group)


class ReadOnly:
    def has_add_permission(self, *args: Any, **kwargs: Any) -> bool:
        return False

    has_change_permission = has_delete_permission = has_add_permission


class ReadOnlyAdmin(ReadOnly, admin.ModelAdmin[Any]):
    ordering = ["-created_at"]
    show_full_result_count = False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # A filter such as ?secret__startswith= would give a hidden field away a digit at a time.
        return lookup.split("__")[0] in self.list_filter and lookup.count("__") < 2

    def act(
        self,
        request: HttpRequest,
        chosen: QuerySet[Any],
        action: Callable[[Any], object],
        done: str,
        unless: tuple[Q, str] = (Q(pk__in=[]), ""),
    ) -> None:
        """Acts on each row, logs it, and says how many were done and why any were not."""
        spared, why = unless
        if count := chosen.filter(spared).count():
            self.message_user(request, f"{count} left as they were: {why}", messages.WARNING)
        rows = list(chosen.exclude(spared))
        for row in rows:
            action(row)
            row.refresh_from_db()  # The log must not keep a deleted account's name.
            self.log_change(request, row, f"{done}.")
        if rows:
            self.message_user(request, f"{done}: {len(rows)}.", messages.SUCCESS)
