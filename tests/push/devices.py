from tests.support import devices


class Device(devices.Device):
    """A browser that has subscribed with its push service."""

    def __init__(self, server, service, *cookies):
        super().__init__(server, *cookies)
        self.inbox = service.inbox(server)

    def switch(self, method):
        """Whether notifications are on, after `POST` to turn them on, `PUT` to ask, or `DELETE`."""
        return self._request(method, "/me/push", json=self.inbox.subscription).raise_for_status().json()
