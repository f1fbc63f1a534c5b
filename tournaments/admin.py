"""The operator can read tournaments and cancel them."""

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from ludo.service.admin import ReadOnly, ReadOnlyAdmin
from tournaments.actions import organising
from tournaments.models import Entry, Tournament


class Entries(ReadOnly, admin.TabularInline[Entry, Tournament]):
    model = Entry
    fk_name = "tournament"
    fields = ["account", "state"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Entry]:
        return super().get_queryset(request).select_related("account")


@admin.register(Tournament)
class Tournaments(ReadOnlyAdmin):
    list_display = ["name", "status", "organiser", "format", "round", "rated", "created_at"]
    fields = ["id", "name", "status", "organiser", "format", "round", "rounds", "rules", "rated"]
    fields += ["description", "group_name"]
    list_filter = ["status", "format", "rated"]
    search_fields = ["=id", "name", "=organiser__username"]
    inlines = [Entries]
    actions = ["cancel"]

    @admin.action(description="Cancel, with the games that are under way")
    def cancel(self, request: HttpRequest, tournaments: QuerySet[Tournament]) -> None:
        def cancel(tournament: Tournament) -> None:
            organising.cancel_as_operator(tournament.id)

        finished = Q(status=Tournament.Status.FINISHED), "they had finished, and a result stands."
        self.act(request, tournaments, cancel, "Cancelled", finished)
