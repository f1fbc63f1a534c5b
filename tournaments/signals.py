"""What the apps above tournaments hear of."""

from django.dispatch import Signal

# With the `tournament`, in its transaction: it has been made, has drawn a round, or has finished.
tournament_moved_on = Signal()
