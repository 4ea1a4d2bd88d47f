"""Keep Python code off the network, before importing modules that nobody has read."""

import socket


def go_offline() -> None:
    def refuse(*_: object, **__: object) -> None:
        raise OSError("the network is off while names are indexed")

    for name in ("connect", "connect_ex", "bind", "sendto"):
        setattr(socket.socket, name, refuse)
    for name in ("getaddrinfo", "gethostbyname", "gethostbyaddr"):
        setattr(socket, name, refuse)
