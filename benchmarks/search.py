"""How a search for players grows with the accounts: `python -m benchmarks.search`, on SQLite."""

import os
import random
import string
import tempfile
import timeit

import django
from django.core.management import call_command


def add_accounts(count: int) -> None:
    from accounts.models import Account, SearchWord, search_words

    def word() -> str:
        return "".join(random.choices(string.ascii_lowercase, k=10))

    accounts = Account.objects.bulk_create(
        Account(username=word(), display_name=f"{word()} {word()}") for _ in range(count)
    )
    SearchWord.objects.bulk_create(
        SearchWord(account=account, word=each.encode())
        for account in accounts
        for each in search_words(account.username, account.display_name)
    )


def milliseconds(typed: str) -> float:
    from players import directory

    def search() -> object:
        return list(directory.search(None, typed, None).order_by(*directory.ORDER)[:51])

    return 1000 * min(timeit.repeat(search, number=1, repeat=50))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(DJANGO_SETTINGS_MODULE="ludo.settings", LUDO_DATA_DIR=folder)
        os.environ.update(DATABASE_URL="", REDIS_URL="")
        django.setup()
        call_command("migrate", verbosity=0)
        print("accounts  nothing found, ms  one letter, ms")
        for total, more in (1000, 1000), (100_000, 99_000):
            add_accounts(more)
            print(f"{total:8}{milliseconds('no1'):19.1f}{milliseconds('m'):16.1f}")


if __name__ == "__main__":
    main()
