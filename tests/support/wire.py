"""A TCP relay on loopback that a test can cut or silence."""

import socket
import threading
from contextlib import suppress


class Wire:
    def __init__(self, port):
        self._target = ("127.0.0.1", port)
        self._door = socket.create_server(("127.0.0.1", 0))
        self.port = self._door.getsockname()[1]
        self._ends = []
        self._silent = set()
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
        with suppress(OSError):
            while data := source.recv(65536):
                if source in self._silent:
                    continue
                if self.lose_answer_to and self.lose_answer_to in data:
                    self.lose_answer_to = None
                    self._silent.add(sink)
                    sink.sendall(data)
                    threading.Timer(0.3, _hang_up, [source]).start()
                else:
                    self.bytes_to_clients += len(data) if source in self._ends[1::2] else 0
                    sink.sendall(data)
        if source not in self._silent:
            _hang_up(sink)


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
