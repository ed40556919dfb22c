"""A web host for tests, which can be stopped and deployed to."""

import threading

from margins.server import SiteServer
from margins.site import Site

SUB_PATH = "/games/margins/"


class Host:
    def __init__(self, site: Site) -> None:
        self.server = SiteServer("127.0.0.1", 0)
        self.origin = self.server.url.removesuffix("/")
        self.url = self.deploy(site)
        threading.Thread(target=self.server.serve_forever, args=[0.05], daemon=True).start()

    def deploy(self, site: Site, base: str = SUB_PATH) -> str:
        """Replace whatever is under `base`, and return its address."""
        resources = self.server.resources
        self.server.resources = {path: resources[path] for path in resources if not path.startswith(base)}
        self.server.publish(site, base)
        return self.origin + base

    def stop(self) -> None:
        self.server.shutdown()
        self.server.server_close()
