"""An HTTPS server on this machine, which answers as a test tells it to."""

import contextlib
import http.server
import ssl
import subprocess
import threading
import zlib


def file_answer(content, starts, most=None):
    """As a server of files gives one. It notes where each download starts, and may cut it short."""
    def answer(handler):
        start = int(handler.headers.get("Range", "bytes=0-")[6:-1])
        headers = {"Content-Length": len(content) - start, "ETag": zlib.crc32(content[-9999:])}
        if start:
            headers["Content-Range"] = f"bytes {start}-{len(content) - 1}/{len(content)}"
        handler.begin(206 if start else 200, headers)
        if handler.command == "GET":
            starts.append(start)
            handler.wfile.write(memoryview(content)[start:][:most])
    return answer


class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        answer = self.server.answers.get(self.path)
        if callable(answer):
            with contextlib.suppress(OSError):
                answer(self)
        elif answer is None:
            self.send_error(404)
        else:
            self.begin(200, {"Content-Length": len(answer)})
            with contextlib.suppress(OSError):
                self.wfile.write(answer)

    do_HEAD = do_GET

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.posts.append((self.path, self.headers["Content-Type"], body))
        self.begin(self.server.answer_to_posts, {"Content-Length": 0})

    def begin(self, code, headers):
        self.send_response(code)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


class WebServer(http.server.ThreadingHTTPServer):
    """`answers` has, for each path, its bytes or a function of the handler."""

    def __init__(self, folder, known_as="127.0.0.1"):
        super().__init__(("127.0.0.1", 0), Handler)
        self.answers, self.posts, self.answer_to_posts = {}, [], 200
        self.certificate, key = folder / "certificate.pem", folder / "key.pem"
        subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt",
                        "ec_paramgen_curve:P-256", "-nodes", "-subj", "/CN=test", "-addext",
                        f"subjectAltName=IP:{known_as}", "-keyout", key, "-out", self.certificate],
                       check=True, capture_output=True)
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(self.certificate, key)
        self.socket = context.wrap_socket(self.socket, server_side=True)
        self.url = f"https://{known_as}:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()
