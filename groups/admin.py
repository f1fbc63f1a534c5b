"""The operator can see who is in a group, and stop a link that has got out."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from groups import organising
from groups.locking import locked
from groups.models import Group, Member, Season
from ludo.service.admin import ReadOnly, ReadOnlyAdmin


class Members(ReadOnly, admin.TabularInline[Member, Group]):
    model = Member
    fields = ["account", "role", "joined_at"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Member]:
        return super().get_queryset(request).select_related("account")


class Seasons(ReadOnly, admin.TabularInline[Season, Group]):
    model = Season
    fields = ["number", "name", "games", "started_at", "ended_at"]


@admin.register(Group)
class Groups(ReadOnlyAdmin):
    fields = ["id", "name", "created_at"]
    list_display = ["name", "id", "created_at"]
    search_fields = ["=id", "name", "=members__account__username"]
    inlines = [Members, Seasons]
    actions = ["replace_link"]

    @admin.action(description="Replace the link, so that the present one lets nobody in")
    def replace_link(self, request: HttpRequest, groups: QuerySet[Group]) -> None:
        def replace(group: Group) -> None:
            with locked(group.id) as current:
                organising.replace_link(current)

        self.act(request, groups, replace, "Link replaced")
