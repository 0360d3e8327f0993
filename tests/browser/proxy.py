"""nginx with a certificate of its own, on loopback: what a tunnel looks like to the server."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager

from tests.servers import eventually

WEBSOCKETS = "proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection $http_connection;"
_CONFIGURATION = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
  access_log off;
  client_body_temp_path body;
  proxy_temp_path proxy;
  fastcgi_temp_path fastcgi;
  uwsgi_temp_path uwsgi;
  scgi_temp_path scgi;
  server {{
    listen 127.0.0.1:{port} ssl;
    ssl_certificate certificate.pem;
    ssl_certificate_key key.pem;
    location / {{
      proxy_pass {upstream};
      proxy_http_version 1.1;
      proxy_set_header Host $http_host;
      {directives}
      proxy_set_header X-Forwarded-For $remote_addr;
      proxy_set_header X-Forwarded-Proto https;
    }}
  }}
}}
"""


@contextmanager
def https_proxy(folder, port, upstream, directives=WEBSOCKETS):
    nginx = shutil.which("nginx", path=os.environ["PATH"] + os.pathsep + "/usr/sbin")
    assert nginx, "nginx is not installed"
    certificate = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 "
        "-subj /CN=tunnel.test -keyout key.pem -out certificate.pem"
    )
    subprocess.run(certificate.split(), cwd=folder, check=True, capture_output=True)
    configuration = folder / "nginx.conf"
    configuration.write_text(
        _CONFIGURATION.format(port=port, upstream=upstream, directives=directives)
    )

    def listening():
        assert process.poll() is None, "nginx stopped"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen([nginx, "-p", folder, "-c", configuration, "-e", "stderr"]) as process:
        try:
            eventually(listening)
            yield
        finally:
            process.terminate()
