"""The hours of the day in which a person wants no mail and no pushes."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from accounts.models import Account

FIELDS = {"quiet_from", "quiet_until", "time_zone"}
LAST_CALL = timedelta(minutes=30)  # Before they begin.


def after(account: Account, moment: datetime) -> datetime:
    """`moment`, or the end of the quiet hours that it falls in."""
    start, end = account.quiet_from, account.quiet_until
    if start is None or end is None:
        return moment
    local = moment.astimezone(ZoneInfo(account.time_zone))
    hour = local.time()
    if not (start <= hour < end if start < end else hour >= start or hour < end):
        return moment
    day = local.date() + timedelta(days=hour >= end)
    # An hour that the clocks repeat has two readings; the first may be past already.
    ends = (datetime.combine(day, end.replace(fold=fold), local.tzinfo) for fold in (0, 1))
    return next((utc for each in ends if (utc := each.astimezone(UTC)) > moment), moment)


def are_near(account: Account, now: datetime) -> bool:
    return after(account, now + LAST_CALL) > now + LAST_CALL


def in_time(account: Account, reminder: datetime, since: datetime, deadline: datetime) -> datetime:
    """When to send a reminder: before the quiet hours, if they would take half the time left.

    A clock that started, at `since`, after the last call has its reminder halfway to them.
    """
    if after(account, reminder) <= reminder + (deadline - reminder) / 2 or not account.quiet_from:
        return reminder
    local = reminder.astimezone(ZoneInfo(account.time_zone))
    day = local.date() - timedelta(days=local.time() < account.quiet_from)
    begin = datetime.combine(day, account.quiet_from, local.tzinfo).astimezone(UTC)
    if begin - LAST_CALL > since:
        return begin - LAST_CALL
    return since + (begin - since) / 2 if since < begin else reminder
