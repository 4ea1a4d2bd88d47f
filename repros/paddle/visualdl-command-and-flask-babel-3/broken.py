import socket
import subprocess
import time

with socket.socket() as probe:
    probe.bind(("127.0.0.1", 0))
    port = probe.getsockname()[1]

server = subprocess.Popen(
    ["visualdl", "--logdir", ".", "--host", "127.0.0.1", "--port", str(port), "--disable-telemetry"]
)
try:
    listening = False
    while not listening and server.poll() is None:
        time.sleep(0.5)
        with socket.socket() as client:
            listening = client.connect_ex(("127.0.0.1", port)) == 0
    assert listening, "the server ended before it listened"
finally:
    server.terminate()
