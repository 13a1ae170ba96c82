CREATE UNIQUE INDEX "Truth_one_in_force_a_key" ON "Truth" ("key") WHERE "supersededAt" IS NULL;

ALTER TABLE "Truth" ADD CONSTRAINT "Truth_superseded_on_the_record"
  CHECK (num_nulls("supersededAt", "supersededBy", "supersededBecause") IN (0, 3));

CREATE FUNCTION keep_truths_immutable() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  writable text[] := '{}';
BEGIN
  IF TG_OP = 'UPDATE' THEN
    IF OLD."revealedAt" IS NULL THEN
      writable := writable || '{revealedAt,revealedInSeasonId,revealedInWeek}'::text[];
    END IF;
    IF OLD."supersededAt" IS NULL THEN
      writable := writable || '{supersededAt,supersededBy,supersededBecause}'::text[];
    END IF;
    IF to_jsonb(NEW) - writable = to_jsonb(OLD) - writable THEN
      RETURN NEW;
    END IF;
  END IF;
  RAISE EXCEPTION 'A truth is immutable: supersede it instead.';
END $$;

CREATE TRIGGER "Truth_immutable" BEFORE UPDATE OR DELETE ON "Truth"
  FOR EACH ROW EXECUTE FUNCTION keep_truths_immutable();

CREATE TRIGGER "Truth_never_emptied" BEFORE TRUNCATE ON "Truth"
  FOR EACH STATEMENT EXECUTE FUNCTION keep_truths_immutable();
