"""A real nginx on the project's own configuration. Only addresses and paths are changed."""

import os
import shutil
import ssl
import subprocess
from contextlib import suppress

import httpx

from tests.hosting.commands import CHECKOUT, run
from tests.support.needs import need
from tests.support.postgres import free_port
from tests.support.server import eventually

_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


class Nginx:
    def __init__(self, folder, servers):
        found = shutil.which("nginx", path=os.pathsep.join([*os.get_exec_path(), "/usr/sbin"]))
        self._program = need(found, "nginx", "install it with `apt install nginx` or `brew install nginx`")
        self._folder, self.servers = folder, servers
        self._plain_port, self._port = free_port(), free_port()
        self.plain_url, self.url = f"http://127.0.0.1:{self._plain_port}", f"https://127.0.0.1:{self._port}"

    def __enter__(self):
        trust = ssl.create_default_context(cafile=self._certificate())
        self.http = httpx.Client(base_url=self.url, timeout=20, verify=trust, trust_env=False)
        one_process = f"daemon off; master_process off; pid {self._folder}/pid;"
        self._process = subprocess.Popen(
            [self._program, "-e", "stderr", "-c", self._configuration(), "-g", one_process]
        )
        try:
            eventually(self._answers)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.http.close()
        self._process.kill()
        self._process.wait()

    def _answers(self):
        assert self._process.poll() is None, "nginx refused its configuration"
        with suppress(httpx.ConnectError):
            return self.http.get("/healthz").is_success

    def _certificate(self):
        openssl = need(shutil.which("openssl"), "OpenSSL", "install it with `apt install openssl`")
        request = (
            "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=tablee "
            "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
        )
        run(openssl, *request.split(), cwd=self._folder)
        return self._folder / "fullchain.pem"

    def _configuration(self):
        text = (CHECKOUT / "deploy/nginx.conf").read_text("utf-8")
        for deployed, here in {
            "server servers:8000;": " ".join(f"server 127.0.0.1:{server.port};" for server in self.servers),
            "listen 80;": f"listen 127.0.0.1:{self._plain_port};",
            "listen 443": f"listen 127.0.0.1:{self._port}",
            "/etc/nginx/certificates": str(self._folder),
            "http {": "http {" + "".join(f"{kind}_temp_path {self._folder}/{kind};" for kind in _TEMPORARY),
        }.items():
            assert deployed in text
            text = text.replace(deployed, here)
        (self._folder / "nginx.conf").write_text(text, "utf-8")
        return self._folder / "nginx.conf"
