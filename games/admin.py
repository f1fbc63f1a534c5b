"""The operator can read reports and cancel games."""

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from games.lobby import joining
from games.models import Game, Report, Seat
from ludo.service.admin import ReadOnly, ReadOnlyAdmin


class Seats(ReadOnly, admin.TabularInline[Seat, Game]):
    model = Seat
    fields = ["color", "account", "local_name", "level", "state", "timeouts", "rank"]


@admin.register(Game)
class Games(ReadOnlyAdmin):
    fields = ["id", "status", "rules", "rated", "position", "deadline", "created_at", "ended_at"]
    list_display = ["id", "status", "creator", "rated", "created_at"]
    list_filter = ["status", "rated"]
    search_fields = ["=id", "=seats__account__username"]
    inlines = [Seats]
    actions = ["cancel"]

    @admin.action(description="Cancel, unranked and unrated")
    def cancel(self, request: HttpRequest, games: QuerySet[Game]) -> None:
        ended = (
            Q(ended_at__isnull=False),
            "they had ended, and a result stands. A ban resigns a player's games, so cancel "
            "those that should not count before you ban.",
        )
        self.act(
            request, games, lambda game: joining.cancel_as_operator(game.id), "Cancelled", ended
        )


@admin.register(Report)
class Reports(ReadOnlyAdmin):
    fields = ["subject", "reporter", "game", "group_id", "reason", "quote"]
    fields += ["resolved", "created_at"]
    list_display = ["subject", "reporter", "reason", "resolved", "created_at"]
    list_filter = ["resolved"]
    actions = ["resolve"]

    @admin.action(description="Mark as resolved")
    def resolve(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        def resolve(report: Report) -> None:
            Report.objects.filter(pk=report.pk).update(resolved=True)

        self.act(request, reports, resolve, "Resolved", (Q(resolved=True), "resolved already."))
