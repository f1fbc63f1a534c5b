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
