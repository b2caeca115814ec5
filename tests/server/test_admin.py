"""The admin pages, as a browser's forms and a script use them."""

import http.client
import re
import sys
from base64 import b64encode
from html import unescape
from urllib.parse import urlencode, urljoin

import psutil
import pytest

from tests.games import refused, win_shiho
from tests.running import TIMEOUT_SECONDS, Server, eventually
from tests.sockets import socket_of
from tiletable.server.limits import WRONG_PASSWORDS

PASSWORD = "Schlüssel: 鍵&="
FLAGS = ("--admin-password", PASSWORD)


def basic(password=PASSWORD):
    return {"Authorization": f"Basic {b64encode(f'anyone:{password}'.encode()).decode()}"}


def send(server, path, headers, form=None):
    """The response, with its `content`. With a form it is a POST."""
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=TIMEOUT_SECONDS)
    try:
        connection.request("GET" if form is None else "POST", path, urlencode(form or {}), headers)
        response = connection.getresponse()
        response.content = response.read()
    finally:
        connection.close()
    return response


def sign_in(server):
    cookie = send(server, "/admin/login", {}, {"password": PASSWORD}).headers["Set-Cookie"]
    return {"Cookie": cookie.partition(";")[0]}


def text(server, path, headers=None):
    return send(server, path, headers or basic()).content.decode()


def token_in(html):
    return re.search(r'name="token" value="(\w+)"', html)[1]


def codes_in(html):
    return re.findall(r'<th scope="row">(\w+)', html)


def patched(statement):
    return [sys.executable, "-c", f"{statement}; from tiletable.cli import main; main()"]


@pytest.fixture(scope="module")
def admin(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("admin"), *FLAGS) as server:
        yield server
    assert " ERROR " not in server.log()
    assert PASSWORD not in server.log()


def routes(code):
    pages = ["", "/", "/login", "/backup", f"/tables/{code}/end", f"/tables/{code}/delete"]
    forms = ["/login", "/logout", f"/tables/{code}/end", f"/tables/{code}/delete"]
    return [(f"/admin{p}", None) for p in pages] + [(f"/admin{p}", {}) for p in forms]


def test_without_the_flag_there_is_no_route(server):
    for path, form in routes(server.create("shiho").code):
        assert send(server, path, basic(), form).status == 404


def test_only_a_browser_gets_a_page_for_a_wrong_address(server):
    def answer(path, accept="text/html,*/*;q=0.8", form=None):
        response = send(server, path, {"Accept": accept}, form)
        return response.status, response.headers.get_content_type()

    assert answer("/admin") == answer("/apiary") == (404, "text/html")
    others = [answer("/admin", "*/*"), answer("/admin", form={})]
    others += map(answer, ("/api", "/api/nothing", "/static/old/web/shell/main.js"))
    assert set(others) == {(404, "application/json")}


def test_every_route_needs_the_password(admin):
    ann = admin.create("shiho")
    cookie = sign_in(admin)["Cookie"]
    wrong = [{}, basic(""), basic(PASSWORD[:-1]), {"Authorization": "Basic é"}]
    wrong += [{"Cookie": cookie.replace("=", "=9")}, {"Cookie": "tiletable_admin=é.é"}]
    for path, form in routes(ann.code):
        for headers in wrong:
            response = send(admin, path, headers, form)
            assert response.status == 401
            assert b'type="password"' in response.content
            assert b"Ann" not in response.content
    assert ann.view()["you"] == 0


def test_only_a_script_is_challenged_to_use_basic(admin):
    assert send(admin, "/admin", {}).headers["WWW-Authenticate"].startswith("Basic ")
    assert "Basic" not in send(admin, "/admin", {"Accept": "text/html"}).headers["WWW-Authenticate"]


@pytest.mark.parametrize("origin", ["http://games.example", "https://games.example"])
def test_the_cookie_is_kept_from_scripts_other_sites_and_plain_http(admin, origin):
    response = send(admin, "/admin/login", {"Origin": origin}, {"password": PASSWORD})
    attributes = set(response.headers["Set-Cookie"].split("; ")[1:])
    assert attributes - {"Secure"} == {"HttpOnly", "SameSite=Strict"}
    assert ("Secure" in attributes) == origin.startswith("https")


def test_a_session_holds_on_another_node_until_it_expires(admin, own_server):
    brief = "from tiletable.server.http.admin import sessions; sessions._SESSION_SECONDS = -1"
    other = own_server(*FLAGS, program=patched(brief))
    assert send(other, "/admin", sign_in(admin)).status == 200
    assert send(admin, "/admin", sign_in(other)).status == 401


def test_guessing_is_slowed_by_every_door_and_a_session_goes_on(own_server):
    server = own_server(*FLAGS, rate_limit=True)
    session = sign_in(server)
    guesses = [
        lambda: send(server, "/admin/login", {}, {"password": "guess"}),
        lambda: send(server, "/admin", basic("guess")),
        lambda: send(server, "/admin", {"Cookie": "tiletable_admin=9999999999.0.0"}),
    ]
    assert {guesses[n % 3]().status for n in range(WRONG_PASSWORDS.burst)} == {401}
    for guess in guesses:  # A try may come free at any moment.
        assert 429 in (guess().status for _ in range(5))
    assert 429 in (guess() and send(server, "/admin", basic()).status for _ in range(5))
    assert send(server, "/admin", session).status == 200
    assert server.party("shiho")[0].view()["status"] == "playing"


def test_another_site_cannot_send_a_form(admin):
    ann, session = admin.create("shiho"), sign_in(admin)
    path = f"/admin/tables/{ann.code}/delete"
    form = {"token": token_in(text(admin, path, session))}
    for headers, fields in (
        (session, {}),
        (session, {"token": "é"}),
        (sign_in(admin), form),
        (basic() | {"Origin": "null"}, {}),
        (session | {"Sec-Fetch-Site": "same-site"}, form),
    ):
        assert send(admin, path, headers, fields).status == 403
    assert send(admin, "/admin/backup", basic() | {"Sec-Fetch-Site": "cross-site"}).status == 403
    assert ann.view()["you"] == 0
    assert [send(admin, path, session, form).status for _ in range(2)] == [303, 303]
    with refused(404, "no_table"):
        ann.view()


def test_ending_sends_everyone_away_and_keeps_finished_games(admin):
    ann, ben = seats = admin.party("shiho")
    win_shiho(seats)
    gallery = f"/api/galleries/{ann.act('rematch')['gallery']}/1"
    record = admin.call("GET", gallery)
    with socket_of(ben) as connection:
        assert send(admin, f"/admin/tables/{ann.code}/end", basic(), {}).status == 303
        assert connection.until("error")["error"]["code"] == "unknown_token"
    with refused(401):
        ann.act("start")
    with refused(409, "table_locked"):
        admin.join(ann.code, "Cy")
    assert admin.call("GET", gallery) == record
    view = admin.spectator(ann.code).view()
    assert (view["status"], view["host"]) == ("lobby", None)
    assert send(admin, f"/admin/tables/{ann.code}/end", basic(), {}).status == 303
    assert admin.spectator(ann.code).view() == view
    assert "<small>ended" in text(admin, f"/admin?code={ann.code}")
    assert f"The admin chose to end table {ann.code}." in admin.log()


def test_an_ended_table_that_nobody_may_watch_says_only_that_it_is_closed(admin):
    code = admin.create("shiho", settings={"spectators": False}).code
    path = f"/api/tables/{code}"
    assert "closed" not in admin.request("GET", path)[1]["error"]
    send(admin, f"/admin/tables/{code}/end", basic(), {})
    status, body = admin.request("GET", path)
    assert (status, body["error"]["code"], body["error"]["closed"]) == (403, "no_spectators", True)


def test_a_row_links_to_an_open_gallery_that_has_a_game(admin):
    ann, _ = admin.party("show-and-tile")

    def links():
        return re.findall(r'href="./g/(\w+)"', text(admin, f"/admin?code={ann.code}"))

    assert links() == []
    assert [ann.act("end")["gallery"]] == links()
    ann.act("revoke_gallery")
    assert links() == []
    key = ann.act("open_gallery")["gallery"]
    send(admin, f"/admin/tables/{ann.code}/end", basic(), {})
    assert links() == [key]


def test_a_pasted_link_finds_its_table(admin):
    code = admin.create("shiho").code
    for link in (f"https://games.example/play/t/{code}", f" 10.0.0.2:8000/t/{code}/screen?new "):
        assert codes_in(text(admin, f"/admin?{urlencode({'code': link})}")) == [code]


def test_a_full_table_can_be_ended(own_server):
    small = "from tiletable.server import limits; limits.MAX_TABLE_BYTES = 3000"
    server = own_server(*FLAGS, program=patched(small))
    ann, _ = server.party("shiho")
    with refused(413):
        for _ in range(100):
            ann.act("resume")
    assert send(server, f"/admin/tables/{ann.code}/end", basic(), {}).status == 303
    assert server.spectator(ann.code).view()["status"] == "lobby"


def test_tables_are_paged_sorted_and_found_without_being_loaded(database, own_server):
    server = own_server(*FLAGS, "--quota-mb", "5", database=database)
    large = server.party("show-and-tile", 8)[0].code
    codes = {large, *(server.create("shiho", "<b>Zoë</b>").code for _ in range(51))}
    server.stop()
    server.start()
    first = text(server, "/admin?sort=size")
    link = unescape(re.search(r'href="([^"]+)"[^>]*>Next', first)[1])
    second = text(server, urljoin("/admin", link))
    assert sorted(codes_in(first) + codes_in(second)) == sorted(codes)
    assert (codes_in(first)[0], len(codes_in(second))) == (large, 2)
    assert "&lt;b&gt;Zoë&lt;/b&gt;" in first
    assert codes_in(text(server, "/admin?sort=size&page=99999999999999")) == codes_in(second)
    found = text(server, f"/admin?code=+{large.lower()}&page=x")
    assert codes_in(found) == [large]
    assert "Show &amp; Tile <small>playing" in found
    facts = dict(re.findall(r"<dt>(.*?)</dt><dd>(.*?)</dd>", found))
    assert facts["Store"].endswith(", OK")
    assert re.fullmatch(r"\d+\xa0kB of 5.0\xa0MB", facts["Quota used"])
    assert (facts["Tables in memory"], facts["Sockets"]) == ("0", "0")


def test_the_health_shows_while_postgres_is_down(postgres, own_server):
    server = own_server(*FLAGS, database=postgres.new_database(), may_log="The database failed")
    postgres.stop()
    try:
        response = send(server, "/admin", basic())
    finally:
        postgres.start()
    assert response.status == 503
    assert b"PostgreSQL, failing" in response.content
    assert re.search(rb"<details[^>]* open", response.content)


def test_a_downloaded_backup_can_be_served(database, own_server, tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    server = own_server(*FLAGS, database=database, env={"TMPDIR": str(scratch)})
    seats = server.party("shiho")
    win_shiho(seats)
    response = send(server, "/admin/backup", basic())
    assert response.headers["Content-Disposition"].startswith('attachment; filename="tiletable-')
    assert int(response.headers["Content-Length"]) == len(response.content)
    assert "The admin asked for a backup." in server.log()
    (tmp_path / "backup").write_bytes(response.content)
    assert seats[0].through(own_server(database=tmp_path / "backup")).record() == seats[0].record()
    eventually(lambda: not list(scratch.iterdir()))


def test_a_backup_is_dropped_with_its_caller_and_a_failed_one_says_so(own_server, tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    # A backup leaves a file named for its process, and hangs.
    (tmp_path / "sitecustomize.py").write_text(
        "import os, sys, time\n"
        "if 'backup' in sys.orig_argv:\n"
        "    open(f'{__file__}.{os.getpid()}', 'w').close()\n"
        "    time.sleep(600)\n"
    )
    hanging = patched(f"import sys; sys.path.insert(0, {str(tmp_path)!r})")
    server = own_server(*FLAGS, program=hanging, env={"TMPDIR": str(scratch)})

    def backups():
        children = psutil.Process(server.process.pid).children()
        return [one for one in children if (tmp_path / f"sitecustomize.py.{one.pid}").exists()]

    def ask():
        connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=TIMEOUT_SECONDS)
        connection.request("GET", "/admin/backup", headers=basic())
        return connection

    first = ask()
    (child,) = eventually(backups)
    second = ask()
    assert server.create("shiho").view()["status"] == "lobby"
    assert backups() == [child]
    first.close()
    eventually(lambda: not child.is_running())
    eventually(backups)[0].kill()
    response = second.getresponse()
    assert (response.status, b"There is no backup" in response.read()) == (503, True)
    second.close()
    assert list(scratch.iterdir()) == []
