"""A bad connection between a browser and the site: a proxy on loopback that a test can spoil."""

import threading
import time
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Network(ThreadingHTTPServer):
    """API calls take `latency` seconds more, half each way. `sent` lists the paths that reached the site."""

    request_queue_size = 64

    def __init__(self, site_address):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.site, self.address = site_address.removeprefix("http://"), f"http://127.0.0.1:{self.server_port}"
        self.latency, self.is_offline, self.faults, self.sent = 0, False, {}, []
        self.released = threading.Event()

    def spoil(self, ending, fault):
        """The next request whose path ends so has its answer `lost`, `held` until `released`, or a `404`."""
        self.released.clear()
        self.faults[ending] = fault

    def count(self, ending):
        return sum(path.endswith(ending) for path in self.sent)


class _Relay(BaseHTTPRequestHandler):
    def relay(self):
        network, is_call = self.server, self.path.startswith("/api/")
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if network.is_offline and is_call:
            return
        ending = next(filter(self.path.endswith, list(network.faults)), None)
        fault = network.faults.pop(ending, None)
        if fault == "404":
            return self.send_error(404)
        time.sleep(is_call * network.latency / 2)
        site = HTTPConnection(network.site, timeout=60)
        site.request(self.command, self.path, body, dict(self.headers))
        answer = site.getresponse()
        content = answer.read()
        site.close()
        network.sent.append(self.path)
        time.sleep(is_call * network.latency / 2)
        if fault == "held":
            network.released.wait(60)
        with suppress(ConnectionError):
            self.send_response_only(answer.status)
            for header in answer.getheaders():
                self.send_header(*header)
            self.end_headers()
            # With no answer at all, a browser might send the request again by itself.
            self.wfile.write(content[:10] if fault == "lost" else content)

    do_GET = do_POST = relay

    def log_message(self, *_):
        pass


@contextmanager
def network_to(site_address):
    with Network(site_address) as network:
        threading.Thread(target=network.serve_forever, args=[0.02]).start()
        try:
            yield network
        finally:
            network.released.set()
            network.shutdown()
