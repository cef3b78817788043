"""The protocol. `python -m gemtable.server.schema` prints it as JSON Schema for the client's types.

| Route                                 | Takes          | Gives                                   |
|---------------------------------------|----------------|-----------------------------------------|
| `GET /healthz`                        |                | 200                                     |
| `GET /api/site`                       |                | `Site`                                  |
| `POST /api/games/{game}`              | `EditionQuery` | `GameInfo` for that edition             |
| `GET /api/games/{game}/messages/{language}` |          | the game's catalogue                    |
| `POST /api/games/{game}/sides`        | `SidesQuery`   | `Sides`: who partners whom              |
| `GET /api/games/{game}/bests`         |                | `Bests`                                 |
| `GET /api/tables?before=&unfinished=` |                | `TableList`, the visitor's own          |
| `POST /api/tables`                    | `NewTable`     | `TableLink`                             |
| `GET /api/join/{code}`                |                | `TableLink`                             |
| `GET /api/tables/{id}`                |                | `TableSummary`                          |
| `DELETE /api/tables/{id}`             |                | 204; a guest only leaves the table      |
| `GET /api/tables/{id}/record`         |                | the record's file, without secrets      |
| `GET /api/tables/{id}/replay?start=`  |                | `Replay`                                |
| `POST /api/replay?start=`             | a record's bytes | `Replay`                              |
| `POST /api/review`                    | a record's bytes | lines of progress, then the review    |
| `GET /api/qr.svg?path=&address=`      |                | a QR code of `Site.address` + path      |
| `WS /api/tables/{id}/socket?watch=1`  | `Request`s     | `Snapshot`, then any `ServerMessage`    |

Every other path is the client's page, which has a table at `/t/{id}` and joins at `/join/{code}`.
A failed request gives a 4xx or 5xx status and a `Failure`.

A visitor is an unguessable token. The server sets it as an HttpOnly cookie on the first response, so a
page does nothing; a program may send `Authorization: Bearer` with 22 or more characters of its own.
With `watch=1` a socket is a spectator's, whatever seats its visitor holds. With `covers=1` it is shown
no seat's secrets while a shared device is passed on, until it sends `hold`.

Each request on a socket has an `id`, and is answered by exactly one message with that `id`, in order
(only `hint` and `ping` may be answered out of turn). After a reconnect, send the unanswered ones again: a repeat
acts once. Times are milliseconds since 1970 on the server's clock.
"""

from gemtable.server.schema.base import *
from gemtable.server.schema.export import *
from gemtable.server.schema.games import *
from gemtable.server.schema.live import *
from gemtable.server.schema.replays import *
from gemtable.server.schema.requests import *
from gemtable.server.schema.tables import *
