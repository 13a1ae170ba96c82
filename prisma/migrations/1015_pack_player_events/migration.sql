-- An id of 32 hexadecimal digits, as the clients make, or a UUID is kept as its 16 bytes, after one or two zero bytes.
-- Any other is kept as its text, which never holds a zero byte.
CREATE FUNCTION packed_id(id text) RETURNS bytea LANGUAGE sql STABLE AS $$
  SELECT CASE
    WHEN octet_length(id) = 32 AND id ~ '^[0-9a-f]*$' THEN decode('00' || id, 'hex')
    WHEN octet_length(id) = 36 AND id ~ '^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$' THEN decode('0000' || replace(id, '-', ''), 'hex')
    ELSE convert_to(id, 'UTF8')
  END
$$;

CREATE FUNCTION unpacked_id(id bytea) RETURNS text LANGUAGE sql STABLE AS $$
  SELECT CASE
    WHEN substr(id, 1, 1) <> decode('00', 'hex') THEN convert_from(id, 'UTF8')
    WHEN octet_length(id) = 18 THEN encode(substr(id, 3), 'hex')::uuid::text
    ELSE encode(substr(id, 2), 'hex')
  END
$$;

-- A batch writes many records of one page again, and each must find room there for its new version.
ALTER TABLE "PlayerRecord" SET (fillfactor = 60);

-- Every player with an event has a record from now on, even before their events have been counted.
ALTER TABLE "PlayerRecord" ADD COLUMN "number" SERIAL NOT NULL;
INSERT INTO "PlayerRecord" ("id", "period", "counters")
SELECT "playerId", 0, '{}' FROM "PlayerEvent" e
WHERE NOT EXISTS (SELECT FROM "PlayerRecord" r WHERE r."id" = e."playerId") GROUP BY 1 ORDER BY 1;

-- The table is made anew, since a dropped column would go on costing each row its room.
ALTER TABLE "PlayerEvent" RENAME TO "EarlierPlayerEvent";

CREATE TABLE "PlayerEvent" (
    "occurredAt" TIMESTAMP(3) NOT NULL,
    "period" INTEGER NOT NULL,
    "deedId" INTEGER NOT NULL,
    "player" INTEGER NOT NULL,
    "id" BYTEA NOT NULL,
    "note" TEXT
);

INSERT INTO "PlayerEvent"
SELECT e."occurredAt", e."period", e."deedId", r."number", packed_id(e."id"), e."note"
FROM "EarlierPlayerEvent" e JOIN "PlayerRecord" r ON r."id" = e."playerId";

DROP TABLE "EarlierPlayerEvent";

ALTER TABLE "PlayerEvent" ADD CONSTRAINT "PlayerEvent_pkey" PRIMARY KEY ("id");
CREATE INDEX "PlayerEvent_player_period_idx" ON "PlayerEvent"("player", "period");
CREATE INDEX "PlayerEvent_notes" ON "PlayerEvent"("period") WHERE "note" IS NOT NULL;

-- The number of objectives that players had passed becomes a digit for each.
ALTER TABLE "PlayerCount" ADD COLUMN "met" TEXT;
UPDATE "PlayerCount" SET "met" = repeat('1', "passed") WHERE "passed" IS NOT NULL;
ALTER TABLE "PlayerCount" DROP COLUMN "passed";
