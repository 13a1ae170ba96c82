"""Qdrant's REST API, as far as World Forge uses it, on Qdrant's own engine (qdrant-edge-py). Loopback only.

Scoring, fusion, filters and storage are the engine's. Collections, aliases and errors are this file's, after the
server's documented behaviour. As in strict mode, a filter on a field with no payload index is refused.

    python front.py FOLDER    prints its URL, and wants the key in QDRANT_API_KEY if that is set
"""

import json
import os
import shutil
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

import qdrant_edge as edge

MOST_BYTES = 32 * 2**20
DONE = {"operation_id": 0, "status": "completed"}

root = Path(sys.argv[1])
collections = {}
aliases = {}
one_at_a_time = threading.Lock()


class Refusal(Exception):
    def __init__(self, status, message):
        super().__init__(message)
        self.status = status


def vector(value):
    return edge.SparseVector(**value) if isinstance(value, dict) else value


class Collection:
    def __init__(self, name, vectors, sparse_vectors):
        self.folder = root / name
        self.folder.mkdir()
        self.indexed = set()
        dense = {
            key: edge.EdgeVectorParams(params["size"], getattr(edge.Distance, params["distance"]))
            for key, params in vectors.items()
        }
        sparse = {
            key: edge.EdgeSparseVectorParams(modifier=edge.Modifier.Idf if params.get("modifier") == "idf" else None)
            for key, params in sparse_vectors.items()
        }
        self.shard = edge.EdgeShard.create(str(self.folder), edge.EdgeConfig(vectors=dense, sparse_vectors=sparse))

    def update(self, operation):
        self.shard.update(operation)
        return DONE

    def condition(self, key, match):
        if key not in self.indexed:
            raise Refusal(400, f'Bad request: Index required but not found for "{key}"')
        return edge.FieldCondition(key, edge.MatchAny(**match) if "any" in match else edge.MatchValue(**match))

    def scoring(self, query, limit, using=None, prefetch=(), filter=None):
        if query == {"fusion": "dbsf"}:
            scored = edge.Fusion.Dbsf()
        else:
            scored = edge.Query.Nearest(vector(query), using=using)
        clauses = {name: [self.condition(**each) for each in parts] for name, parts in (filter or {}).items() if parts}
        return {
            "query": scored,
            "limit": limit,
            "prefetches": [edge.Prefetch(**self.scoring(**each)) for each in prefetch],
            "filter": edge.Filter(**clauses) if clauses else None,
        }

    def query(self, with_payload=False, **request):
        found = self.shard.query(edge.QueryRequest(**self.scoring(**request), with_payload=with_payload))
        return {"points": [{"id": str(p.id), "version": p.version, "score": p.score, "payload": p.payload} for p in found]}

    def handle(self, method, path, body):
        match method, path:
            case "PUT", ["index"]:
                self.indexed.add(body["field_name"])
                schema = getattr(edge.PayloadSchemaType, body["field_schema"].title())
                return self.update(edge.UpdateOperation.create_field_index(body["field_name"], schema))
            case "PUT", ["points"]:
                points = [
                    edge.Point(p["id"], {key: vector(value) for key, value in p["vector"].items()}, p["payload"])
                    for p in body["points"]
                ]
                return self.update(edge.UpdateOperation.upsert_points(points))
            case "POST", ["points", "delete"]:
                return self.update(edge.UpdateOperation.delete_points(body["points"]))
            case "POST", ["points", "count"]:
                return {"count": self.shard.count(edge.CountRequest(**body))}
            case "POST", ["points", "scroll"]:
                records, offset = self.shard.scroll(edge.ScrollRequest(**body))
                return {"points": [{"id": str(r.id)} for r in records], "next_page_offset": offset and str(offset)}
            case "POST", ["points", "query", "batch"]:
                return [self.query(**search) for search in body["searches"]]
        raise Refusal(404, "Not found")


def collection(name):
    if name not in collections:
        raise Refusal(404, f"Not found: Collection `{name}` doesn't exist!")
    return collections[name]


def change_aliases(actions):
    changed = dict(aliases)
    for action in actions:
        if created := action.get("create_alias"):
            collection(created["collection_name"])
            changed[created["alias_name"]] = created["collection_name"]
        elif not changed.pop(action["delete_alias"]["alias_name"], None):
            raise Refusal(404, "Not found: the alias does not exist!")
    aliases.clear()
    aliases.update(changed)
    return True


def drop(name):
    dropped = collections.pop(name, None)
    if dropped:
        dropped.shard.close()
        shutil.rmtree(dropped.folder)
    for alias in [alias for alias, target in aliases.items() if target == name]:
        del aliases[alias]
    return dropped is not None


def handle(method, path, body):
    match method, path:
        case "GET", ["aliases"]:
            return {"aliases": [{"alias_name": alias, "collection_name": name} for alias, name in aliases.items()]}
        case "GET", ["collections"]:
            return {"collections": [{"name": name} for name in collections]}
        case "POST", ["collections", "aliases"]:
            return change_aliases(**body)
        case "PUT", ["collections", name] if name.isidentifier():
            if name in collections:
                raise Refusal(409, f"Wrong input: Collection `{name}` already exists!")
            collections[name] = Collection(name, **body)
            return True
        case "DELETE", ["collections", name]:
            return drop(name)
        case _, ["collections", name, *rest]:
            return collection(aliases.get(name, name)).handle(method, rest, body)
    raise Refusal(404, "Not found")


class Handler(BaseHTTPRequestHandler):
    def answer(self):
        try:
            raw = self.rfile.read(int(self.headers.get("content-length", 0)))
            key = os.environ.get("QDRANT_API_KEY")
            if key and self.headers.get("api-key") != key:
                raise Refusal(401, "Invalid API key")
            if len(raw) > MOST_BYTES:
                raise Refusal(400, "Payload error: JSON payload is larger than allowed")
            path = [unquote(part) for part in urlsplit(self.path).path.split("/") if part]
            with one_at_a_time:
                status, body = 200, {"status": "ok", "result": handle(self.command, path, json.loads(raw or "{}"))}
        except Exception as error:
            status, body = getattr(error, "status", 400), {"status": {"error": str(error)}}
        self.send_response(status)
        self.send_header("content-type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({**body, "time": 0}).encode())

    do_GET = do_PUT = do_POST = do_DELETE = answer

    def log_message(self, *_):
        pass


server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
print(f"http://127.0.0.1:{server.server_port}", flush=True)
server.serve_forever()
