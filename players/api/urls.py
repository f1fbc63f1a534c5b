from django.urls import path

from players.api import blocks, export, profiles, stats

urlpatterns = [
    path("me/export", export.Export.as_view()),
    path("me/blocks", blocks.Blocks.as_view()),
    path("me/blocks/<str:username>", blocks.OneBlock.as_view()),
    path("me/mutes", blocks.Mutes.as_view()),
    path("me/mutes/<str:username>", blocks.OneMute.as_view()),
    path("me/opponents", profiles.Opponents.as_view()),
    path("me/stats", stats.OwnStats.as_view()),
    path("players", profiles.Players.as_view()),
    path("players/<str:username>", profiles.Player.as_view()),
    path("players/<str:username>/stats", stats.PlayerStats.as_view()),
]
