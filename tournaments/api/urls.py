from django.urls import path

from tournaments.api import entries, results, stream, tournaments

urlpatterns = [
    path("tournaments", tournaments.Tournaments.as_view()),
    path("tournaments/<id:id>", tournaments.OneTournament.as_view()),
    path("tournaments/<id:id>/stream", stream.TournamentStream.as_view()),
    path("tournaments/<id:id>/starts-at", tournaments.StartTime.as_view()),
    path("tournaments/<id:id>/start", tournaments.Start.as_view()),
    path("tournaments/<id:id>/cancel", tournaments.Cancel.as_view()),
    path("tournaments/<id:id>/again", tournaments.Again.as_view()),
    path("tournaments/<id:id>/join", entries.Join.as_view()),
    path("tournaments/<id:id>/leave", entries.Leave.as_view()),
    path("tournaments/<id:id>/players", entries.Entrants.as_view()),
    path("tournaments/<id:id>/players/<str:username>", entries.Entrant.as_view()),
    path("tournaments/<id:id>/standings", results.Standings.as_view()),
    path("tournaments/<id:id>/standings.csv", results.StandingsFile.as_view()),
    path("tournaments/<id:id>/tables", results.Tables.as_view()),
    path("tournaments/<id:id>/bracket", results.Bracket.as_view()),
    path("tournaments/<id:id>/games", results.Games.as_view()),
]
