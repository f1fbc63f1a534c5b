"""Requests go only to servers started here. Every other address is judged as a string."""

import gzip
import socket
import ssl
import threading
import time
from contextlib import nullcontext, suppress
from datetime import UTC, datetime, timedelta
from email.utils import formatdate

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives import serialization as forms
from cryptography.hazmat.primitives.asymmetric import ec
from hypothesis import given, settings
from hypothesis import strategies as st

from ludo.service.config.private_hosts import allowed
from notices import event_loop
from notices.transports import http_client
from notices.transports.errors import Refused, Undelivered
from notices.transports.http_client import MAX_ANSWER_BYTES, Answer, check_url
from tests.support.receivers import Reply, WebhookReceiver
from tests.support.service import delivered

PRIVATE_HOSTS = [
    *("localhost", "LOCALHOST.", "a.localhost", "ｌｏｃａｌｈｏｓｔ", "redis", "redis."),
    *("printer.local", "db.internal", "nas.home.arpa", "localhost.localdomain"),
    *("127.0.0.1", "127.9.9.9", "１２７.０.０.１", "127。0。0。1", "0.0.0.0", "10.0.0.1"),
    *("172.16.0.1", "192.168.1.1", "169.254.1.1", "100.64.0.1", "198.18.0.1", "192.0.0.9"),
    *("224.0.0.1", "240.0.0.1", "255.255.255.255", "192.88.99.1"),
    *("[::1]", "[::]", "[0:0:0:0:0:0:0:1]", "[fe80::1]", "[fe80::1%25eth0]", "[fc00::1]"),
    *("[fec0::1]", "[ff0e::1]", "[::ffff:127.0.0.1]", "[::ffff:a00:1]", "[::10.0.0.1]"),
    *("[64:ff9b::a00:1]", "[64:ff9b::224.0.0.1]", "[64:ff9b:1::1]", "[2002:a00:1::]"),
    *("[2001::1]", "[2001:db8::1]", "[3fff::1]"),
]


def post(url, *, allow_private=True, **options):
    options["allow_private"] = allow_private
    return delivered(http_client.post(url, b"hello", {"X-Test": "1"}, **options))


@pytest.fixture
def lookups(monkeypatch):
    """Every name leads to 127.0.0.1; the list says which were asked for."""
    asked = []

    def look_up(host, port, *_, **__):
        asked.append(host)
        return [(socket.AF_INET, socket.SOCK_STREAM, 6, "", ("127.0.0.1", port))]

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    return asked


@pytest.fixture
def secure(tmp_path, monkeypatch, lookups):
    """A receiver with a trusted certificate for bot.test."""
    key = ec.generate_private_key(ec.SECP256R1())
    name, now = x509.Name.from_rfc4514_string("CN=bot.test"), datetime.now(UTC)
    day = timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(x509.SubjectAlternativeName([x509.DNSName("bot.test")]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = tmp_path / "bot.pem"
    pem.write_bytes(
        certificate.public_bytes(forms.Encoding.PEM)
        + key.private_bytes(forms.Encoding.PEM, forms.PrivateFormat.PKCS8, forms.NoEncryption())
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem)
    monkeypatch.setenv("SSL_CERT_FILE", str(pem))
    with WebhookReceiver(tls=context) as receiver:
        yield receiver


@pytest.mark.parametrize(
    "url",
    [
        "https://example.com",
        "HTTPS://Example.COM.:8443/a%2Fb?c=d@e#f",
        "https://bücher.example/größe",
        "https://my_bot.1e100.example/",
        "https://93.184.216.34/",
        "https://[2606:2800:220:1::1]:8443/",
        "https://[64:ff9b::93.184.216.34]/",
    ],
)
def test_a_public_https_url_is_accepted_without_a_lookup(url, lookups):
    check_url(url, allow_private=False)
    assert lookups == []


@pytest.mark.parametrize("host", PRIVATE_HOSTS)
def test_a_private_host_is_refused_unless_allowed(host):
    with pytest.raises(ValueError, match="must be public"):
        check_url(f"https://{host}/", allow_private=False)
    check_url(f"http://{host}:8000/", allow_private=True)


@pytest.mark.parametrize(
    "host", ["127.1", "2130706433", "0x7f000001", "0X7F.0.0.0X1", "0177.0.0.1", "127.0.0.1.", "0"]
)
def test_an_address_in_an_unusual_spelling_is_refused(host):
    with pytest.raises(ValueError, match="usual form"):
        check_url(f"https://{host}/", allow_private=False)


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("", "must start with https://"),
        ("example.com/hook", "must start with https://"),
        ("http://example.com", "must start with https://"),
        ("ftp://example.com", "must start with https://"),
        ("https:///hook", "no host"),
        ("https://me:secret@example.com", "user name"),
        ("https://@example.com", "user name"),
        ("https://example.com\\@localhost", "backslash"),
        ("https://example.com/\r\nHost: x", "unprintable"),
        ("https://example.com/\0", "unprintable"),
        ("https://example.com/\ud800", "unprintable"),
        ("https://example.com:0", "port"),
        ("https://example.com:65536", "port"),
        ("https://[::1", "malformed"),
        ("https://%6cocalhost.com", "host"),
        ("https://a..example.com", "host"),
        ("https://" + "a" * 64 + ".com", "host"),
        ("https://example.com/" + "a" * 2000, "longer than"),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_a_bad_url_is_refused_with_its_cause(url, cause):
    with pytest.raises(ValueError, match=cause):
        check_url(url, allow_private=False)


@settings(max_examples=300, deadline=None)
@given(st.text() | st.text("[]:.%@/?#-_0179afvx。１ß℀"), st.booleans())
def test_any_text_is_accepted_or_refused_in_our_own_words(text, allow_private):
    reason = "The URL"
    try:
        check_url(f"https://{text}", allow_private=allow_private)
    except ValueError as error:
        reason = str(error)
    assert reason.startswith("The URL")


def test_a_request_arrives_as_given_and_any_status_is_returned():
    with WebhookReceiver(Reply(418, b"tea", {"X-Pot": "brown"})) as receiver:
        answer = post(f"{receiver.origin}/a%2Fb/é?sig=%2f%2B+&x#here")
    assert (answer.status, answer.headers["x-pot"], answer.body) == (418, "brown", b"tea")
    [request] = receiver.received
    assert request.path == "/a%2Fb/%C3%A9?sig=%2f%2B+&x"
    assert (request.body, request.headers["x-test"]) == (b"hello", "1")


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "bot.test"])
def test_a_private_address_is_refused_when_connecting(secure, host):
    with pytest.raises(Refused, match="public") as refusal:
        post(f"https://{host}:{secure.port}/", allow_private=False)
    assert secure.received == []
    assert "127." not in str(refusal.value)


def test_one_private_address_among_a_names_addresses_is_enough(secure, monkeypatch):
    found = [(socket.AF_INET, 1, 6, "", ("127.0.0.1", secure.port))] * 2
    verdicts = iter([True, False])
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: found)
    monkeypatch.setattr(http_client, "_is_public", lambda _: next(verdicts))
    with pytest.raises(Refused, match="not public"):
        post(f"https://bot.test:{secure.port}/", allow_private=False)


def test_a_name_is_looked_up_once_and_the_checked_address_is_used(secure, lookups, monkeypatch):
    monkeypatch.setattr(http_client, "_is_public", lambda address: address == "127.0.0.1")
    assert post(f"https://bot.test:{secure.port}/", allow_private=False).ok
    assert lookups == ["bot.test"]
    assert secure.received[0].headers["host"] == f"bot.test:{secure.port}"


def test_a_certificate_for_another_name_is_refused(secure):
    with pytest.raises(Undelivered, match="certificate"):
        post(f"https://other.test:{secure.port}/")
    assert secure.received == []


def test_an_untrusted_certificate_is_refused(secure, monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE")
    with pytest.raises(Undelivered, match="certificate"):
        post(f"https://bot.test:{secure.port}/")


@pytest.mark.parametrize("status", [302, 307])
def test_a_redirect_is_not_followed(status):
    with WebhookReceiver(Reply(status, headers={"Location": "/elsewhere"})) as receiver:
        assert post(receiver.url).status == status
    assert len(receiver.received) == 1


def test_proxy_variables_are_ignored(monkeypatch):
    with WebhookReceiver() as proxy, WebhookReceiver() as receiver:
        for name in ("http_proxy", "all_proxy", "no_proxy"):
            for spelling in (name, name.upper()):
                monkeypatch.setenv(spelling, "" if name == "no_proxy" else proxy.origin)
        post(receiver.url)
    assert (len(proxy.received), len(receiver.received)) == (0, 1)


@pytest.mark.parametrize(
    "reply", [Reply(hang=True), Reply(drip="head"), Reply(body=b"x" * 100, drip="body")]
)
def test_a_slow_receiver_meets_the_deadline(reply):
    with WebhookReceiver(reply) as receiver, pytest.raises(Undelivered, match=r"within 0\.2 s"):
        post(receiver.url, seconds=0.2)


def test_waiting_for_many_receivers_takes_no_thread_and_holds_up_no_other(receiver):
    def own_threads():
        return {each for each in threading.enumerate() if "process_request" not in each.name}

    with WebhookReceiver(Reply(hang=True)) as hanging:
        post(receiver.url)
        before = own_threads()
        calls = [http_client.post(hanging.url, b"", {}, allow_private=True) for _ in range(120)]
        waiting = [event_loop.run(call) for call in calls]
        hanging.wait(120)
        assert post(receiver.url).ok
        assert (own_threads() <= before, any(each.done() for each in waiting)) == (True, False)


def test_a_connection_is_reused_but_no_cookie(lookups):
    reply = Reply(headers={"Set-Cookie": "who=first"}, keep_alive=True)
    with WebhookReceiver(reply) as receiver:
        for _ in range(2):
            post(f"http://bot.test:{receiver.port}/")
    first, second = receiver.received
    assert (first.port, "cookie" in second.headers) == (second.port, False)


@pytest.mark.parametrize("pause", [False, True], ids=["with the answer", "later"])
def test_what_a_receiver_sends_unasked_is_no_answer_to_the_next_request(pause, monkeypatch):
    monkeypatch.setattr(http_client, "KEEP_ALIVE", 60)
    ours, stray = (b"HTTP/1.1 %d -\r\nContent-Length: 0\r\n\r\n" % code for code in (200, 418))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        listener.settimeout(10)
        for _ in range(2):
            answer = event_loop.run(http_client.post(url, b"", {}, allow_private=True))
            with listener.accept()[0] as link:
                link.settimeout(10)
                link.recv(4096)
                link.sendall(ours if pause else ours + stray)
                assert answer.result().status == 200
                link.sendall(stray if pause else b"")
                with suppress(ConnectionResetError):
                    assert link.recv(1) == b""  # It has hung up.


def test_answers_that_only_say_to_wait_are_not_read_without_end():
    raw = b"HTTP/1.1 102 -\r\n\r\n" * 100_000 + b"HTTP/1.1 204 -\r\n\r\n"
    with WebhookReceiver(Reply(raw=raw)) as receiver, pytest.raises(Undelivered, match="ended"):
        post(receiver.url)


def test_a_guarded_request_never_gets_an_unguarded_connection(secure):
    secure.answer, url = Reply(keep_alive=True), f"https://bot.test:{secure.port}/"
    assert post(url).ok
    with pytest.raises(Refused, match="not public"):
        post(url, allow_private=False)
    assert len(secure.received) == 1


def test_a_name_that_turns_private_is_not_followed_there(secure, monkeypatch):
    monkeypatch.setattr(http_client, "_is_public", lambda address: address == "127.0.0.1")
    url = f"https://bot.test:{secure.port}/"
    assert post(url, allow_private=False).ok
    with socket.create_server(("127.0.0.2", secure.port)) as private:
        found = [(socket.AF_INET, 1, 6, "", private.getsockname())]
        monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: found)
        assert post(url, allow_private=False).ok  # To the address that was checked.
        http_client._sessions[http_client._Guard()].connector.clear_dns_cache()
        with pytest.raises(Refused, match="not public"):
            post(url, allow_private=False)
        private.setblocking(False)
        with pytest.raises(BlockingIOError):
            private.accept()


def test_the_deadline_does_not_wait_for_a_lookup(monkeypatch):
    release, finished = threading.Event(), threading.Event()

    def look_up(*_, **__):
        release.wait(5)
        finished.set()
        raise socket.gaierror

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    with pytest.raises(Undelivered, match="within"):
        post("https://bot.test/", allow_private=False, seconds=0.1)
    assert not finished.is_set()
    release.set()


def test_an_unknown_name_may_be_retried(monkeypatch):
    def look_up(*_, **__):
        raise socket.gaierror(socket.EAI_NONAME, "unknown")

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    with pytest.raises(Undelivered, match="looked up") as failure:
        post("https://bot.test/", allow_private=False)
    assert failure.type is Undelivered


def test_a_closed_port_is_reported_without_its_address():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        with pytest.raises(Undelivered, match=r"^No connection could be made\.$"):
            post(f"http://127.0.0.1:{unused.getsockname()[1]}/secret")


@pytest.mark.parametrize("extra", [0, 1, 5_000_000])
def test_a_long_answer_is_cut(extra):
    with WebhookReceiver(Reply(body=b"x" * (MAX_ANSWER_BYTES + extra))) as receiver:
        answer = post(receiver.url)
    assert (len(answer.body), answer.truncated) == (MAX_ANSWER_BYTES, extra > 0)


def test_a_compressed_answer_is_never_unpacked():
    bomb = gzip.compress(bytes(5_000_000))
    with WebhookReceiver(Reply(body=bomb, headers={"Content-Encoding": "gzip"})) as receiver:
        assert post(receiver.url).body == bomb
    assert receiver.received[0].headers["accept-encoding"] == "identity"


@pytest.mark.parametrize(
    "raw",
    [
        b"",
        b"SSH-2.0-hello\r\n\r\n",
        b"HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\nshort",
        b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n",
        b"HTTP/1.1 200 OK\r\nX: " + b"x" * 100_000 + b"\r\n\r\n",
        b"HTTP/1.1 200 OK\r\n" + b"X: x\r\n" * 10_000 + b"\r\n",
    ],
    ids=["nothing", "not http", "cut short", "bad chunk", "long header", "many headers"],
)
def test_a_garbled_answer_is_undelivered(raw):
    with (
        WebhookReceiver(Reply(raw=raw)) as receiver,
        pytest.raises(Undelivered, match=r"not valid HTTP|ended before"),
    ):
        post(receiver.url)


def test_a_header_that_is_not_utf8_is_still_plain_text():
    with WebhookReceiver(Reply(raw=b"HTTP/1.1 204 -\r\nX: \xff\r\n\r\n")) as receiver:
        assert post(receiver.url).headers == {"x": "ÿ"}


@pytest.mark.parametrize(
    ("value", "seconds"),
    [
        ("120", 120),
        ("9" * 5000, 86400),
        ("Wed, 21 Oct 2015 07:28:00 GMT", 0),
        ("Wed, 21 Oct 99999999999999999999 07:28:00 GMT", None),
        *((junk, None) for junk in ("", "-1", "nan", "²", "soon")),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_retry_after_is_bounded_and_junk_is_ignored(value, seconds):
    assert Answer(429, {"retry-after": value}, b"").retry_after == seconds


def test_retry_after_may_be_a_date():
    answer = Answer(429, {"retry-after": formatdate(time.time() + 3600, usegmt=True)}, b"")
    assert answer.retry_after == pytest.approx(3600, abs=60)


@pytest.mark.parametrize(
    ("listed", "url", "accepted"),
    [
        ("ntfy", "http://ntfy:8080/", True),
        ("NTFY.lan.", "http://ntfy.LAN./", True),
        ("bücher.lan", "http://bücher.lan/", True),
        ("ntfy.local", "https://a.ntfy.local/", False),
        ("ntfy:80", "http://ntfy/", True),
        ("ntfy:80", "https://ntfy/", False),
        ("ntfy", "https://redis/", False),
        ("ntfy", "https://10.0.5.7/", False),
        ("ntfy", "https://example.com/", True),
        ("ntfy", "http://example.com/", False),
        ("ntfy", "ftp://ntfy/", False),
        ("ntfy, 10.0.5.0/24", "http://10.0.5.7:81/", True),
        ("10.0.5.0/24", "https://10.0.6.7/", False),
        ("10.0.5.0/24", "http://10.0.1287/", False),
        ("10.0.5.0/24", "http://[::ffff:10.0.5.7]/", False),
        ("10.0.5.0/24", "http://93.184.216.34/", False),
        ("10.0.5.0/24:80", "http://10.0.5.7:81/", False),
        ("10.0.5.0/24:80", "http://ntfy/", True),
        ("10.0.5.0/24:80", "http://ntfy:81/", False),
        ("fd00::7", "http://[fd00:0::7]:81/", True),
        ("[fd00::/64]:80", "http://[fd00::7]/", True),
        ("[fd00::7]:80", "http://[fd00::8]/", False),
    ],
)
def test_a_list_opens_only_its_own_hosts_and_ports(listed, url, accepted, lookups):
    with nullcontext() if accepted else pytest.raises(ValueError, match="The URL"):
        check_url(url, allow_private=allowed(listed))
    assert lookups == []


@pytest.mark.parametrize("listed", ["bot.test", "127.0.0.1", "127.0.0.0/30:{port}"])
def test_a_name_that_is_listed_or_leads_into_a_listed_network_is_reached(listed, receiver, lookups):
    private = allowed(listed.format(port=receiver.port))
    assert post(f"http://bot.test:{receiver.port}/", allow_private=private).ok
    assert lookups == ["bot.test"]


@pytest.mark.parametrize("listed", ["other.test", "127.0.0.2", "127.0.0.1:1", "bot.test:1"])
def test_a_name_that_leads_past_the_list_is_refused_even_with_a_connection_open(listed, secure):
    secure.answer, url = Reply(keep_alive=True), f"https://bot.test:{secure.port}/"
    assert post(url, allow_private=allowed("127.0.0.1")).ok
    with pytest.raises(Refused, match="not public"):
        post(url, allow_private=allowed(listed))
    assert len(secure.received) == 1


def test_a_list_leaves_public_hosts_open_but_not_to_plain_http(secure, receiver, monkeypatch):
    monkeypatch.setattr(http_client, "_is_public", lambda address: address == "127.0.0.1")
    private = allowed("127.0.0.2")
    assert post(f"https://bot.test:{secure.port}/", allow_private=private).ok
    with pytest.raises(Refused, match="https"):
        post(f"http://bot.test:{receiver.port}/", allow_private=private)
    assert receiver.received == []


def test_of_a_names_addresses_only_the_listed_are_used(receiver, monkeypatch):
    with socket.create_server(("127.0.0.2", receiver.port)) as unlisted:
        hosts = ("127.0.0.2", "127.0.0.1")
        found = [(socket.AF_INET, 1, 6, "", (host, receiver.port)) for host in hosts]
        monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: found)
        assert post(f"http://bot.test:{receiver.port}/", allow_private=allowed("127.0.0.1")).ok
        unlisted.setblocking(False)
        with pytest.raises(BlockingIOError):
            unlisted.accept()
