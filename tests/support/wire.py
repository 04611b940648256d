"""A TCP relay on loopback that a test can cut, silence, slow down or hold up."""

import socket
import threading
import time
from contextlib import contextmanager, suppress
from queue import SimpleQueue


class Wire:
    def __init__(self, port):
        self._target = ("127.0.0.1", port)
        self._door = socket.create_server(("127.0.0.1", 0))
        self.port = self._door.getsockname()[1]
        self._ends = []
        self._silent = set()
        self._flowing = threading.Event()
        self._flowing.set()
        self.delay = 0  # seconds, each way
        self.refusing = False
        self.bytes_to_clients = 0
        self.lose_answer_to = None  # bytes; the next request that holds them arrives, and then the line dies

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        _hang_up(self._door)
        self._door.close()
        self.cut()
        for end in self._ends:
            end.close()

    def cut(self):
        for end in list(self._ends):
            _hang_up(end)

    def go_silent(self):
        """The present connections stay open and carry nothing, as when a phone sleeps."""
        self._silent.update(self._ends)

    @contextmanager
    def held(self):
        """Nothing arrives until the block is over: a link as slow as the test needs, with no race."""
        self._flowing.clear()
        try:
            yield
        finally:
            self._flowing.set()

    def _accept(self):
        while True:
            try:
                near, _ = self._door.accept()
            except OSError:
                return
            try:
                if self.refusing:
                    raise ConnectionRefusedError
                far = socket.create_connection(self._target)
            except OSError:
                near.close()
                continue
            self._ends += [near, far]
            for pair in ((near, far), (far, near)):
                pair[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                threading.Thread(target=self._carry, args=pair, daemon=True).start()

    def _carry(self, source, sink):
        under_way = SimpleQueue()
        threading.Thread(target=self._deliver, args=(under_way, sink), daemon=True).start()
        with suppress(OSError):
            while data := source.recv(65536):
                if source in self._silent:
                    continue
                if self.lose_answer_to and self.lose_answer_to in data:
                    self.lose_answer_to = None
                    self._silent.add(sink)
                    threading.Timer(0.3, _hang_up, [source]).start()
                under_way.put((time.monotonic() + self.delay, data))
        under_way.put((0, None if source in self._silent else b""))

    def _deliver(self, under_way, sink):
        """Until the end of the data: empty to hang up, or None to say nothing."""
        with suppress(OSError):
            while True:
                due, data = under_way.get()
                if not data:
                    break
                time.sleep(max(0, due - time.monotonic()))
                self._flowing.wait()
                sink.sendall(data)
        if data is not None:
            _hang_up(sink)


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
