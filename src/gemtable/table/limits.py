"""What one server process takes on. The defaults fit a club of 100 behind one address."""

import os
from dataclasses import dataclass, fields

from gemtable.core.errors import BadSetup
from gemtable.core.text import Message
from gemtable.core.words import shown, unknown, whole_number


@dataclass(frozen=True)
class Limits:
    """`docs/hosting.md` explains each. Rates are a minute's allowance, which may be spent at once."""

    message_bytes: int = 16 * 1024
    upload_bytes: int = 5 * 1024 * 1024
    form_values: int = 50_000
    unread_bytes: int = 4 * 1024 * 1024
    messages: int = 1200
    requests: int = 12_000
    new_tables: int = 300
    wrong_codes: int = 40
    wrong_passwords: int = 20
    sockets: int = 5000
    address_sockets: int = 500
    table_sockets: int = 500
    tables: int = 5000
    idle_seconds: int = 60
    server_megabytes: int = 1000
    bot_workers: int = min(max(os.cpu_count() or 2, 2), 8)
    bot_queue: int = 200
    bot_seconds: int = 15
    bot_megabytes: int = 400
    job_workers: int = 2
    job_queue: int = 20
    job_seconds: int = 180
    job_megabytes: int = 600

    @classmethod
    def from_environment(cls) -> "Limits":
        """The defaults, changed by `GEMTABLE_LIMITS="name=number,..."`."""
        known = [field.name for field in fields(cls)]
        given: dict[str, int] = {}
        for item in os.environ.get("GEMTABLE_LIMITS", "").replace(",", " ").split():
            name, _, text = item.partition("=")
            number = whole_number(text)
            if name not in known:
                raise BadSetup(Message("table.limits.name", cause=unknown(name, known)))
            if number is None or number < 1:
                raise BadSetup(Message("table.limits.value", name=name, value=shown(text)))
            given[name] = number
        return cls(**given)
