"""Compares what the clients were told with what the service says afterwards, through its API."""

import json
import re
import subprocess
import time
from collections import Counter, defaultdict
from itertools import chain, pairwise

from ludo.service.config import logs
from tests.faults.followers import has_ended
from tests.faults.players import ACKNOWLEDGED
from tests.support.api import seat
from tests.support.processes import BIN

OWN_LOGGERS = (*logs.OWN_LOGGERS, "django", "celery.app.trace", "uvicorn")


def moves(game, log, attempts):
    """Every acknowledged move is in the log once, and no other move of these clients is."""
    if [event["seq"] for event in log] != list(range(1, game["version"] + 1)):
        yield f"The log of {game['id']} has a gap or a double."
    acknowledged = [each for each in attempts if each.outcome == ACKNOWLEDGED]
    for each in acknowledged:
        if not each.events or log[each.version : each.version + len(each.events)] != each.events:
            yield f"{each.move} at {each.version} in {game['id']} is not in the log as answered."
    people = {seat["color"] for seat in game["seats"] if seat["player"]["kind"] == "person"}
    logged = {
        (event["seq"] - 1, event["move"])
        for event in log
        if (event["type"], event["by"]) == ("moved", "player") and event["color"] in people
    }
    told = {(each.version, each.move) for each in acknowledged}
    for version, move in sorted(logged ^ told):
        what = "played but never acknowledged" if (version, move) in logged else "lost"
        yield f"{move} at {version} in {game['id']} was {what}."


def stream(game, log, connections):
    """A game's follower had every event once and in order, and ended with the game as it is."""
    updates = list(chain(*connections))
    if [event for update in updates for event in update["events"]] != log:
        yield f"The streamed events of {game['id']} are not its log."
    for heard in connections:
        if any(a["game"]["revision"] >= b["game"]["revision"] for a, b in pairwise(heard)):
            yield f"A revision of {game['id']} went back or came again on one connection."
    if [update["game"] for update in updates[-1:]] != [game]:
        yield f"The stream of {game['id']} did not end with the game as it is."


def feed(name, games, connections):
    """Nobody here talks or leaves a seat, so each change to a game has a higher revision."""
    last = {}
    for change in chain(*connections):
        id, copy = change["game_id"], change["game"]
        if id in last and copy["revision"] <= last[id]["revision"]:
            what = "twice" if copy["revision"] == last[id]["revision"] else "out of order"
            yield f"Revision {copy['revision']} of {id} came {what} in the feed of {name}."
        last[id] = copy
    final = {game["id"]: game for game in games}
    for id in final | last:
        if last.get(id) != final.get(id):
            yield f"The last copy of {id} in the feed of {name} is not the final one."


def _once_caught_up(check, *arguments, until):
    """A stream whose wake-up was lost hears only at its process's next check."""
    while (found := list(check(*arguments))) and time.monotonic() < until:
        time.sleep(0.2)
    return found


def streams(journal, event_logs, seconds=30):
    until = time.monotonic() + seconds
    for id, follower in journal.followers.items():
        game = follower.who.get(f"/games/{id}")
        yield from _once_caught_up(stream, game, event_logs[id], follower.connections, until=until)
    for follower in journal.feeds:
        name, games = follower.who.username, follower.who.all("/games")
        yield from _once_caught_up(feed, name, games, follower.connections, until=until)


def record(found):
    command = [BIN / "ludo", "verify", "-"]
    done = subprocess.run(command, input=json.dumps(found), capture_output=True, text=True)
    if done.returncode:
        yield f"{found['id']}: {done.stderr}"


def ratings(profile, games):
    """Each rated game took the rating on from where another left it."""
    seats = [
        seat
        for game in games
        if game["rated"] and game["status"] == "finished"
        for seat in game["seats"]
        if seat["player"]["id"] == profile["id"]
    ]
    [now] = profile["ratings"] or [{"games": 0, "rating": 1000}]
    if now["games"] != len(seats):
        yield f"{profile['username']} is rated for {now['games']} games of {len(seats)}."
    befores = Counter([now["rating"], *(seat.get("rating_before") for seat in seats)])
    if befores != Counter([1000, *(seat.get("rating_after") for seat in seats)]):
        yield f"The ratings of {profile['username']} do not follow on from each other."


def tournament(cup, games, standings):
    """Of four players at tables of two: each round was played once, and each win counted once."""
    rounds, wins = defaultdict(list), Counter()
    for game in games:
        rounds[game["tournament"]["round"]] += [seat["player"]["id"] for seat in game["seats"]]
        wins.update(seat["player"]["id"] for seat in game["seats"] if seat["rank"] == 1)
    seated = {round: (len(ids), len(set(ids))) for round, ids in rounds.items()}
    last = 4 if cup["format"] == "league" else 2
    if (cup["status"], seated) != ("finished", {1: (4, 4), 2: (last, last)}):
        yield f"The tournament {cup['id']} is {cup['status']}, and seated {seated}."
    if any(row["points"] != 12 * wins[row["player"]["id"]] for row in standings):
        yield f"The standings of {cup['id']} do not follow from its games."


def _arrived(service):
    """As (type, game, address); the bot's address is None."""
    found = set()
    for mail in list(service.mail.received):
        kind = {"Your turn": "turn", "Game over": "game_over"}.get(mail["Subject"][:9])
        if kind := "result" if mail["Subject"] == "Cup is over" else kind:
            game = re.search(r"/[gt]/([\w-]+)", mail.get_body("plain").get_content())[1]
            found.add((kind, game, mail["To"]))
    found |= {(call["type"], call["data"]["game"]["id"], None) for call in list(service.accepted)}
    return found


def _saw_the_end(player, game, events):
    """A person whose own request ended the game is sent no mail of it."""
    last = [event for event in events if event["at"] == events[-1]["at"]]
    own = last[0]["by"] == "player" and last[0]["color"] == seat(game, player)["color"]
    return own and hasattr(player, "email")


def notices(service, owed, until):
    """Retries back off, and a killed worker's notice waits for its lease, so this takes time."""
    while (missing := owed - _arrived(service)) and time.monotonic() < until:
        time.sleep(0.5)
    for kind, game, address in missing:
        yield f"The {kind} notice of {game} never reached {address or 'the webhook'}."


def processes(service):
    if not service.whole():
        yield f"The service did not recover: {service.ask('/readyz').text}"
    for name, process in service.parts.items():
        if process.child.poll() is not None:
            yield f"{name} died by itself: {process.output()[-1000:]}"
        for line in re.findall(r'^\{"time".*"traceback".*\}$', process.output(), re.MULTILINE):
            entry = json.loads(line[line.rindex('{"time"') :])  # A full disk cuts lines short.
            if entry["logger"].startswith(OWN_LOGGERS):
                yield f"{name} logged: {entry['traceback'][-600:]}"


def everything(service, players, seconds):
    """Returns the faults found and what was checked."""
    journal, until = players.journal, time.monotonic() + seconds
    turns = {("turn", id, journal.games[id][0].email) for id in journal.parked}
    found = [*journal.surprises, *notices(service, turns, until)]
    for id in journal.parked:
        journal.games[id][0].post(f"/games/{id}/resign")
        journal.followers[id].resume(has_ended)

    attempts, games, endings, event_logs = defaultdict(list), [], set(), {}
    for attempt in journal.attempts:
        attempts[attempt.game].append(attempt)
    for id, (host, *others) in journal.games.items():
        games.append(game := host.get(f"/games/{id}"))
        found += moves(game, events := host.events(game), attempts[id])
        event_logs[id] = events
        if game["ended_at"]:
            found += record(host.get(f"/games/{id}/record"))
            told = [each for each in (host, *others) if not _saw_the_end(each, game, events)]
            endings |= {("game_over", id, getattr(each, "email", None)) for each in told}
        else:
            found.append(f"{id} never ended; it waits for {game['waiting_for']}.")
    for id in journal.tournaments:
        organiser, path = players.people[0], f"/tournaments/{id}"
        results = organiser.all(f"{path}/games"), organiser.all(f"{path}/standings")
        found += tournament(organiser.get(path), *results)
        endings |= {("result", id, person.email) for person in players.people}
    for player in [*players.people, players.bot]:
        found += ratings(player.get(f"/players/{player.username}"), games)
        listed = {game["id"] for game in player.all("/games")}
        found += [f"{id} was created twice." for id in listed - set(journal.games)]
    found += [*notices(service, endings, until), *streams(journal, event_logs), *processes(service)]

    played = {(a.game, a.version) for a in journal.attempts if a.outcome == ACKNOWLEDGED}
    followers = [*journal.followers.values(), *journal.feeds]
    connections = [heard for each in followers for heard in each.connections]
    return found, {
        "games": Counter(game["status"] for game in games),
        "seats lost on time": sum(s["state"] == "forfeited" for g in games for s in g["seats"]),
        "rated games": sum(game["rated"] for game in games),
        "tournaments": len(journal.tournaments),
        "move requests": Counter(attempt.outcome for attempt in journal.attempts),
        "distinct moves acknowledged": len(played),
        "all answers": journal.answers,
        "stream connections": len(connections),
        "updates and changes streamed": sum(map(len, connections)),
        "notices checked": len(turns | endings),
        "mails received": len(service.mail.received),
        "webhook calls accepted": len(service.accepted),
    }
