"""What the apps above games hear of."""

from django.dispatch import Signal

game_ended = Signal()  # With the `locked` game, in its transaction and before it is saved.
player_silent = Signal()  # With the `account` that is losing a game on time, and `since` when.
guest_carried_over = Signal()  # With the `guest` and the `account`, before the games are moved.
# With the same two. Return the `summary` of each tournament whose entry cannot come along.
guest_checked = Signal()
# With the same two and the `locked` game, in which the account has just taken the guest's seat.
seat_carried_over = Signal()
# With a private `game` and an `account` that has no seat. Return whether it may watch.
spectator_checked = Signal()
# With an `account`, a `subject` and a `message_id` that is no game's. Return its group's id and
# its text, if the subject said it and the account could read it.
message_reported = Signal()
# With the `locked` game of a group, which has begun to wait for players to sit, or for a move.
group_game_waits = Signal()
roles_wanted = Signal()  # With an `account`. Return its role in each of its groups, by id.
group_wanted = Signal()  # With an `id`, and whether to `lock` it. Return a `grouping.Group`.
