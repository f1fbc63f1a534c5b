"""What the apps above accounts hear of. All but the last are sent with the `account`."""

from django.dispatch import Signal

account_withdrawn = Signal()  # It is banned or being deleted: take it out of what it plays.
account_erased = Signal()  # Delete its data. It is locked.
email_verified = Signal()
email_removed = Signal()  # It no longer has a verified address.
quiet_hours_changed = Signal()  # Or its time zone. Sent after the commit.
tokens_ending = Signal()  # Also with the `tokens` and `why`, just before they are deleted.
invitation_checked = Signal()  # With a `code`. Return whether it is that of something to join.
