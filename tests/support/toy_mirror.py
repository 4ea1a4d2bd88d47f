"""Local indexes with the habits of real mirrors."""

import base64
import functools
import hashlib
import http.server
import re
import ssl
import subprocess
import threading
from contextlib import contextmanager
from urllib.parse import urlsplit


class Handler(http.server.SimpleHTTPRequestHandler):
    """It answers as a proxy too, from its own folder."""

    def __init__(self, *arguments, login, missing, **options):
        self.login, self.missing = login, missing
        super().__init__(*arguments, **options)

    def send_head(self):
        self.path = urlsplit(self.path).path
        wanted = self.login and f"Basic {base64.b64encode(self.login.encode()).decode()}"
        if wanted and self.headers["Authorization"] != wanted:
            return self.send_error(401)
        return super().send_head()

    def send_error(self, code, *_):
        super().send_error(self.missing if code == 404 else code)

    def log_message(self, *_):
        pass


@contextmanager
def serving(folder, login=None, missing=404, tls=None):
    handler = functools.partial(Handler, directory=folder, login=login, missing=missing)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"{'https' if tls else 'http'}://127.0.0.1:{server.server_port}/"
        server.shutdown()


def drop_dates(folder):
    for page in folder.glob("*/index.html"):
        page.write_text(re.sub(r' data-upload-time="[^"]*"', "", page.read_text()))


def use_md5(folder):
    for file in folder.glob("*/*.whl"):
        page, data = file.with_name("index.html"), file.read_bytes()
        old, new = hashlib.sha256(data).hexdigest(), hashlib.md5(data).hexdigest()
        page.write_text(page.read_text().replace(f"sha256={old}", f"md5={new}"))


def private_authority(folder):
    """The authority's certificate, and a server's context that it has signed."""
    new = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2"
    for arguments in (
        "-subj /CN=lab -keyout ca.key -out ca.pem -addext keyUsage=keyCertSign",
        "-subj /CN=mirror -keyout own.key -out own.pem -CA ca.pem -CAkey ca.key"
        " -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE",
    ):
        subprocess.run(f"{new} {arguments}".split(), cwd=folder, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(folder / "own.pem", folder / "own.key")
    return folder / "ca.pem", context
