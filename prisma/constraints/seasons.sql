CREATE UNIQUE INDEX "Season_one_live" ON "Season" ("status") WHERE "status" = 'LIVE';
CREATE UNIQUE INDEX "Approval_one_pending" ON "Approval" ("seasonId") WHERE "status" = 'PENDING';

CREATE UNIQUE INDEX "Week_one_a_number" ON "Week" ("seasonId", "number") WHERE "status" <> 'DISCARDED';

CREATE FUNCTION refuse_rewriting() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION 'A row of % never changes', TG_TABLE_NAME;
END $$;

CREATE TRIGGER "EntityVersion_immutable" BEFORE UPDATE ON "EntityVersion" FOR EACH ROW EXECUTE FUNCTION refuse_rewriting();
CREATE TRIGGER "Snapshot_immutable" BEFORE UPDATE ON "Snapshot" FOR EACH ROW EXECUTE FUNCTION refuse_rewriting();
CREATE TRIGGER "Blob_immutable" BEFORE UPDATE ON "Blob" FOR EACH ROW EXECUTE FUNCTION refuse_rewriting();
CREATE TRIGGER "PackageFile_immutable" BEFORE UPDATE ON "PackageFile" FOR EACH ROW EXECUTE FUNCTION refuse_rewriting();

CREATE FUNCTION require_approval() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF NOT EXISTS (SELECT FROM "Approval" WHERE "seasonId" = NEW."seasonId" AND "status" = 'APPROVED') THEN
    RAISE EXCEPTION 'Season % has not been approved', NEW."seasonId";
  END IF;
  RETURN NEW;
END $$;

CREATE TRIGGER "Package_needs_approval" BEFORE INSERT ON "Package" FOR EACH ROW EXECUTE FUNCTION require_approval();
