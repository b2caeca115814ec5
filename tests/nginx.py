"""A real nginx in front of two nodes, configured by the recipe that we publish."""

import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.needs import need
from tests.running import eventually, free_port, listens

RECIPE = Path(__file__).parent.parent / "deploy" / "nginx.conf"
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@contextmanager
def nginx(folder, nodes, *, websockets=True):
    """Yields its port."""
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    need(program, "nginx")
    port = free_port()
    recipe = RECIPE.read_text().replace("listen 80", f"listen 127.0.0.1:{port}")
    for published, node in zip((":8001", ":8002"), nodes, strict=True):
        recipe = recipe.replace(published, f":{node.port}")
    if not websockets:
        recipe = recipe.replace("proxy_set_header Upgrade $http_upgrade;", "")
    paths = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in TEMPORARY)
    settings = folder / "nginx.conf"
    settings.write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}}\n"
        f"http {{ access_log off; proxy_max_temp_file_size 0; {paths}\n{recipe} }}"
    )
    with subprocess.Popen([program, "-e", folder / "nginx.log", "-c", settings]) as process:
        try:
            eventually(lambda: listens(port))
            yield port
        finally:
            process.kill()
