from django.urls import path

from groups.api import channels, groups, members, results, talk

urlpatterns = [
    path("groups", groups.Groups.as_view()),
    path("groups/<id:id>", groups.OneGroup.as_view()),
    path("groups/<id:id>/terms", groups.UsualTable.as_view()),
    path("groups/<id:id>/invite-code", groups.InviteCode.as_view()),
    path("groups/<id:id>/invites/<str:code>", groups.Invite.as_view()),
    path("groups/<id:id>/join", members.Join.as_view()),
    path("groups/<id:id>/leave", members.Leave.as_view()),
    path("groups/<id:id>/members", members.Members.as_view()),
    path("groups/<id:id>/members/<str:username>", members.OneMember.as_view()),
    path("groups/<id:id>/games", results.Games.as_view()),
    path("groups/<id:id>/tournaments", results.Tournaments.as_view()),
    path("groups/<id:id>/standings", results.Standings.as_view()),
    path("groups/<id:id>/seasons", results.Seasons.as_view()),
    path("groups/<id:id>/seasons/<int:number>", results.OneSeason.as_view()),
    path("groups/<id:id>/messages", talk.Messages.as_view()),
    path("groups/<id:id>/messages/read", talk.ReadMark.as_view()),
    path("groups/<id:id>/channels", channels.Channels.as_view()),
    path("groups/<id:id>/channels/<id:channel_id>", channels.OneChannel.as_view()),
    path("groups/<id:id>/channels/<id:channel_id>/ping", channels.Ping.as_view()),
    path("groups/<id:id>/deliveries", channels.Deliveries.as_view()),
]
