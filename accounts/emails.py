"""The links that verify an address and reset a password. notices/account_mail.py sends them."""

from datetime import timedelta
from urllib.parse import urlencode

from django.conf import settings
from django.contrib.auth.tokens import default_token_generator as reset_codes
from django.core import signing

from accounts.models import Account, AccountEmail
from ludo.service.api import limits
from ludo.service.api.problems import Problem

VERIFY_WITHIN = timedelta(days=7)


def send_soon(account: Account, purpose: AccountEmail.Purpose, next: str = "") -> None:
    address = account.unverified_email if purpose == AccountEmail.Purpose.VERIFY else account.email
    if purpose == AccountEmail.Purpose.VERIFY:
        # Such a mail goes to whatever address was typed, so one account must not send many.
        limits.spend("verification_mail", account.pk)
    # By address, so that many accounts cannot flood one inbox.
    limits.spend("account_mail", purpose, address)
    account.emails.create(purpose=purpose, address=address, next=next)


def _link(account: Account, purpose: str, proof: str) -> str:
    token = signing.dumps([str(account.id), proof], salt=purpose)
    return f"{settings.PUBLIC_URL}/{purpose}?{urlencode({'token': token}, safe=':')}"


def reset_link(account: Account, next: str = "") -> str:
    link = _link(account, AccountEmail.Purpose.RESET.value, reset_codes.make_token(account))
    return f"{link}&next={next}" if next else link


def verification_link(account: Account, address: str) -> str:
    return _link(account, AccountEmail.Purpose.VERIFY.value, address)


def _open(link: str, purpose: AccountEmail.Purpose) -> tuple[Account, str]:
    try:
        account_id, proof = signing.loads(link, salt=purpose.value, max_age=VERIFY_WITHIN)
        account = Account.objects.select_for_update(no_key=True).get(pk=account_id, banned=False)
    except (signing.BadSignature, Account.DoesNotExist):
        raise Problem("invalid_link") from None
    return account, proof


def verifying(link: str) -> tuple[Account, str]:
    """The account, locked, and its present or pending address, which this link was sent to."""
    account, address = _open(link, AccountEmail.Purpose.VERIFY)
    if address not in (account.email, account.pending_email):
        raise Problem("invalid_link", "The account no longer has the address of this link.")
    return account, address


def resetting(link: str) -> Account:
    """The account, locked, of a link that has not been used."""
    account, code = _open(link, AccountEmail.Purpose.RESET)
    if not reset_codes.check_token(account, code):
        raise Problem("invalid_link")
    return account
