"""Sends and receives packets at one end of the socket between the harness and a worker."""

import array
import socket
from collections import deque

from opconform.core.shared_memory import Shared
from opconform.core.wire import HEAD, Packet

_IN_FILE = HEAD.pack(0, 1) + b"*"  # the packet is in the file whose descriptor comes with this
_ONE_DESCRIPTOR = socket.CMSG_SPACE(array.array("i").itemsize)


class Channel:
    def __init__(self, connection: socket.socket) -> None:
        self.socket = connection
        self.packets: deque[Packet] = deque()  # received whole, and not yet taken
        self._received = bytearray()  # the start of the next one
        self._files: deque[Shared] = deque()
        self._buffer = memoryview(bytearray(1 << 18))

    @property
    def is_midway(self) -> bool:
        return bool(self._received)

    def send(self, *packets: Packet) -> None:
        small: list[bytes] = []
        for packet in packets:
            if isinstance(packet, bytes):
                small.append(packet)
            else:
                self.socket.sendall(b"".join(small))
                small.clear()
                socket.send_fds(self.socket, [_IN_FILE], [packet.descriptor])
        if small:
            self.socket.sendall(b"".join(small))

    def take(self) -> Packet:
        """Waits for the next packet. Raises EOFError once the other end has gone."""
        while not self.packets:
            if not self.read():
                raise EOFError
        return self.packets.popleft()

    def read(self) -> bool:
        """Receives what has come, and says whether the other end is still there."""
        try:
            count, ancillary, _, _ = self.socket.recvmsg_into([self._buffer], _ONE_DESCRIPTOR)
        except ConnectionError:
            return False
        for _, _, descriptors in ancillary:
            self._files.extend(map(Shared.open, array.array("i", descriptors)))
        self._received += self._buffer[:count]
        del self._received[: self._split()]
        return count > 0

    def _split(self) -> int:
        """Queues each whole packet but the pulses, and returns how many bytes those were."""
        start, length = 0, len(self._received)
        with memoryview(self._received) as view:
            while start + HEAD.size <= length:
                text_length, data_length = HEAD.unpack_from(view, start)
                end = start + HEAD.size + text_length + data_length
                if end > length:
                    break
                if text_length:
                    self.packets.append(view[start:end].tobytes())
                elif data_length:
                    self.packets.append(self._files.popleft())
                start = end
        return start
