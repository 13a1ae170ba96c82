CREATE UNIQUE INDEX "World_one_row" ON "World" ((true));

CREATE UNIQUE INDEX "Job_one_unfinished_a_key" ON "Job" ("kind", "uniqueKey") WHERE "status" IN ('QUEUED', 'RUNNING');

-- Takes a row that no other transaction holds, so writers never wait for each other here.
CREATE FUNCTION stamp_revision() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF current_setting('worldforge.stamped', true) = 'yes' THEN
    RETURN NULL;
  END IF;
  PERFORM set_config('worldforge.stamped', 'yes', true);
  UPDATE "Revision" SET "stamp" = gen_random_uuid()
    WHERE "id" = (SELECT "id" FROM "Revision" LIMIT 1 FOR UPDATE SKIP LOCKED);
  IF NOT FOUND THEN
    INSERT INTO "Revision" ("stamp") VALUES (gen_random_uuid());
  END IF;
  RETURN NULL;
END $$;
