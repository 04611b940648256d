"""A finished game as a file to download, the same for pages and for programs."""

import json

from fastapi import Response

from engine import record


def record_file(game: record.Record) -> Response:
    headers = {"content-disposition": f'attachment; filename="tablee-{game.match.game.id}.json"'}
    return Response(json.dumps(record.to_json(game)) + "\n", media_type="application/json", headers=headers)
