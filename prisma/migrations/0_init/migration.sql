-- CreateSchema
CREATE SCHEMA IF NOT EXISTS "public";

-- CreateEnum
CREATE TYPE "JobStatus" AS ENUM ('QUEUED', 'RUNNING', 'SUCCEEDED', 'FAILED', 'CANCELLED');

-- CreateEnum
CREATE TYPE "Role" AS ENUM ('ADMIN', 'AUTHOR', 'REVIEWER', 'ANALYST', 'TESTER', 'GAME');

-- CreateEnum
CREATE TYPE "TokenOrigin" AS ENUM ('CREATED', 'SETTING', 'SIGN_IN', 'LOCAL');

-- CreateEnum
CREATE TYPE "OutboxKind" AS ENUM ('EXPORT', 'WITHDRAW', 'ANNOUNCE');

-- CreateEnum
CREATE TYPE "SeasonStatus" AS ENUM ('GENERATING', 'DRAFT', 'LIVE', 'ARCHIVED', 'REJECTED');

-- CreateEnum
CREATE TYPE "SnapshotKind" AS ENUM ('REVISION', 'WEEK', 'EDIT', 'ROLLBACK');

-- CreateEnum
CREATE TYPE "ApprovalStatus" AS ENUM ('PENDING', 'APPROVED', 'REVISION_REQUESTED', 'REJECTED', 'VOID');

-- CreateEnum
CREATE TYPE "WeekStatus" AS ENUM ('HELD', 'PUBLISHED', 'DISCARDED');

-- CreateEnum
CREATE TYPE "MutationStatus" AS ENUM ('ACCEPTED', 'REPAIRED', 'REFUSED', 'DROPPED');

-- CreateTable
CREATE TABLE "World" (
    "id" TEXT NOT NULL,
    "packageVersion" INTEGER NOT NULL DEFAULT 0,
    "spentVersions" INTEGER NOT NULL DEFAULT 0,
    "canonVersion" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "World_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Truth" (
    "id" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "statement" TEXT NOT NULL,
    "forbids" TEXT[],
    "secret" BOOLEAN NOT NULL,
    "terms" JSONB NOT NULL,
    "seasonId" TEXT,
    "week" INTEGER,
    "createdBy" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "revealedAt" TIMESTAMP(3),
    "revealedInSeasonId" TEXT,
    "revealedInWeek" INTEGER,
    "supersededAt" TIMESTAMP(3),
    "supersededBy" TEXT,
    "supersededBecause" TEXT,
    "predecessorId" TEXT,

    CONSTRAINT "Truth_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Verdict" (
    "textHash" TEXT NOT NULL,
    "canonVersion" INTEGER NOT NULL,
    "violations" JSONB NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Verdict_pkey" PRIMARY KEY ("textHash","canonVersion")
);

-- CreateTable
CREATE TABLE "Judgement" (
    "basis" TEXT NOT NULL,
    "textHash" TEXT NOT NULL,
    "model" TEXT NOT NULL,
    "code" TEXT,
    "statement" TEXT,
    "truthKey" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Judgement_pkey" PRIMARY KEY ("basis")
);

-- CreateTable
CREATE TABLE "TimelineFact" (
    "id" TEXT NOT NULL,
    "seasonId" TEXT NOT NULL,
    "week" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,
    "text" TEXT NOT NULL,
    "retractedAt" TIMESTAMP(3),

    CONSTRAINT "TimelineFact_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LoreVersion" (
    "id" INTEGER NOT NULL,
    "version" INTEGER NOT NULL,

    CONSTRAINT "LoreVersion_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LoreSource" (
    "name" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "origin" TEXT,
    "format" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "language" TEXT,
    "markedSecret" TEXT,
    "chosenSecret" BOOLEAN,
    "removed" BOOLEAN NOT NULL DEFAULT false,
    "importedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "LoreSource_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "LorePassage" (
    "id" TEXT NOT NULL,
    "sourceName" TEXT NOT NULL,
    "headings" TEXT[],
    "text" TEXT NOT NULL,
    "links" JSONB NOT NULL,
    "current" BOOLEAN NOT NULL DEFAULT true,
    "position" INTEGER NOT NULL,
    "markedSecret" TEXT,
    "chosenSecret" BOOLEAN,

    CONSTRAINT "LorePassage_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LoreEmbedding" (
    "model" TEXT NOT NULL,
    "textHash" TEXT NOT NULL,
    "vector" BYTEA NOT NULL,

    CONSTRAINT "LoreEmbedding_pkey" PRIMARY KEY ("model","textHash")
);

-- CreateTable
CREATE TABLE "TeamMap" (
    "locationId" TEXT NOT NULL,
    "locationName" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "digest" TEXT NOT NULL,
    "importedBy" TEXT NOT NULL,
    "importedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "TeamMap_pkey" PRIMARY KEY ("locationId")
);

-- CreateTable
CREATE TABLE "ExampleLevels" (
    "id" INTEGER NOT NULL DEFAULT 1,
    "style" JSONB NOT NULL,
    "digest" TEXT NOT NULL,
    "importedBy" TEXT NOT NULL,
    "importedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "ExampleLevels_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ModelCall" (
    "id" TEXT NOT NULL,
    "request" TEXT NOT NULL,
    "jobId" TEXT,
    "seasonId" TEXT,
    "pass" TEXT NOT NULL,
    "model" TEXT NOT NULL,
    "outcome" TEXT NOT NULL,
    "reply" TEXT,
    "doubtful" BOOLEAN NOT NULL DEFAULT false,
    "inputTokens" INTEGER NOT NULL DEFAULT 0,
    "cachedTokens" INTEGER NOT NULL DEFAULT 0,
    "cacheWriteTokens" INTEGER NOT NULL DEFAULT 0,
    "outputTokens" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "ModelCall_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Job" (
    "id" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "status" "JobStatus" NOT NULL DEFAULT 'QUEUED',
    "input" JSONB NOT NULL,
    "uniqueKey" TEXT,
    "progressMessage" TEXT,
    "progressDone" INTEGER,
    "progressTotal" INTEGER,
    "result" JSONB,
    "errorCode" TEXT,
    "errorMessage" TEXT,
    "attempt" INTEGER NOT NULL DEFAULT 0,
    "retriesUsed" INTEGER NOT NULL DEFAULT 0,
    "createdBy" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "startAfter" TIMESTAMP(3),
    "startedAt" TIMESTAMP(3),
    "heartbeatAt" TIMESTAMP(3),
    "worker" TEXT,
    "finishedAt" TIMESTAMP(3),

    CONSTRAINT "Job_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Token" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "role" "Role" NOT NULL,
    "origin" "TokenOrigin" NOT NULL,
    "hash" TEXT NOT NULL,
    "createdBy" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "expiresAt" TIMESTAMP(3),
    "revokedAt" TIMESTAMP(3),

    CONSTRAINT "Token_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SignInCode" (
    "hash" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "role" "Role" NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "SignInCode_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "Revision" (
    "id" SERIAL NOT NULL,
    "stamp" TEXT NOT NULL,

    CONSTRAINT "Revision_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PlayerEvent" (
    "id" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "npcId" TEXT,
    "questKey" TEXT,
    "targetId" TEXT,
    "note" TEXT,
    "occurredAt" TIMESTAMP(3) NOT NULL,
    "seasonId" TEXT,
    "week" INTEGER,

    CONSTRAINT "PlayerEvent_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "EventFreeze" (
    "seasonId" TEXT NOT NULL,
    "week" INTEGER NOT NULL,

    CONSTRAINT "EventFreeze_pkey" PRIMARY KEY ("seasonId","week")
);

-- CreateTable
CREATE TABLE "Package" (
    "version" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "seasonId" TEXT NOT NULL,
    "seasonNumber" INTEGER NOT NULL,
    "week" INTEGER NOT NULL,
    "requiredClientVersion" TEXT NOT NULL,
    "snapshotId" TEXT NOT NULL,
    "releasedAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "withdrawnAt" TIMESTAMP(3),
    "withdrawnBecause" TEXT,

    CONSTRAINT "Package_pkey" PRIMARY KEY ("version")
);

-- CreateTable
CREATE TABLE "PackageFile" (
    "packageVersion" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "sha256" TEXT NOT NULL,

    CONSTRAINT "PackageFile_pkey" PRIMARY KEY ("packageVersion","name")
);

-- CreateTable
CREATE TABLE "Blob" (
    "sha256" TEXT NOT NULL,
    "bytes" INTEGER NOT NULL,
    "gzip" BYTEA NOT NULL,

    CONSTRAINT "Blob_pkey" PRIMARY KEY ("sha256")
);

-- CreateTable
CREATE TABLE "ShippedLine" (
    "seasonId" TEXT NOT NULL,
    "lineId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "versionId" TEXT NOT NULL,
    "week" INTEGER NOT NULL,
    "text" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,

    CONSTRAINT "ShippedLine_pkey" PRIMARY KEY ("seasonId","lineId")
);

-- CreateTable
CREATE TABLE "Outbox" (
    "id" SERIAL NOT NULL,
    "kind" "OutboxKind" NOT NULL,
    "packageVersion" INTEGER NOT NULL,
    "problem" TEXT,

    CONSTRAINT "Outbox_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Staging" (
    "version" INTEGER NOT NULL,
    "seasonId" TEXT NOT NULL,
    "seasonNumber" INTEGER NOT NULL,
    "week" INTEGER NOT NULL,
    "requiredClientVersion" TEXT NOT NULL,
    "snapshotId" TEXT NOT NULL,
    "canonVersion" INTEGER NOT NULL,
    "files" JSONB NOT NULL,
    "stagedAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Staging_pkey" PRIMARY KEY ("version")
);

-- CreateTable
CREATE TABLE "Webhook" (
    "id" TEXT NOT NULL,
    "url" TEXT NOT NULL,
    "secret" TEXT NOT NULL,
    "problem" TEXT,
    "createdBy" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Webhook_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "FieldLock" (
    "seasonId" TEXT NOT NULL,
    "identity" TEXT NOT NULL,
    "field" TEXT NOT NULL,
    "createdBy" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "FieldLock_pkey" PRIMARY KEY ("seasonId","identity","field")
);

-- CreateTable
CREATE TABLE "Comment" (
    "id" TEXT NOT NULL,
    "seasonId" TEXT NOT NULL,
    "identity" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "createdBy" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "resolvedBy" TEXT,
    "resolvedAt" TIMESTAMP(3),

    CONSTRAINT "Comment_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ReadMark" (
    "seasonId" TEXT NOT NULL,
    "reader" TEXT NOT NULL,
    "identity" TEXT NOT NULL,
    "versionId" TEXT NOT NULL,

    CONSTRAINT "ReadMark_pkey" PRIMARY KEY ("seasonId","reader","identity")
);

-- CreateTable
CREATE TABLE "AuditEntry" (
    "id" SERIAL NOT NULL,
    "at" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "by" TEXT NOT NULL,
    "role" "Role" NOT NULL,
    "action" TEXT NOT NULL,
    "arguments" JSONB NOT NULL,
    "outcome" TEXT,

    CONSTRAINT "AuditEntry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Translation" (
    "lineKey" TEXT NOT NULL,
    "lineId" TEXT NOT NULL,
    "locale" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "importedBy" TEXT NOT NULL,
    "importedAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Translation_pkey" PRIMARY KEY ("lineKey","lineId","locale")
);

-- CreateTable
CREATE TABLE "Season" (
    "id" TEXT NOT NULL,
    "number" INTEGER,
    "status" "SeasonStatus" NOT NULL,
    "brief" JSONB NOT NULL,
    "profile" JSONB NOT NULL,
    "settings" JSONB NOT NULL DEFAULT '{}',
    "seed" INTEGER NOT NULL,
    "stream" TEXT NOT NULL,
    "model" TEXT,
    "headId" TEXT,
    "nextWeekAt" TIMESTAMP(3),
    "schedule" TEXT,
    "createdBy" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Season_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "EntityVersion" (
    "id" TEXT NOT NULL,
    "identity" TEXT NOT NULL,
    "data" JSONB NOT NULL,

    CONSTRAINT "EntityVersion_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Snapshot" (
    "id" TEXT NOT NULL,
    "seasonId" TEXT NOT NULL,
    "parentId" TEXT,
    "kind" "SnapshotKind" NOT NULL,
    "week" INTEGER NOT NULL,
    "versionIds" TEXT[],
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Snapshot_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Approval" (
    "id" TEXT NOT NULL,
    "seasonId" TEXT NOT NULL,
    "snapshotId" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "status" "ApprovalStatus" NOT NULL DEFAULT 'PENDING',
    "notes" TEXT,
    "decidedBy" TEXT,
    "decidedAt" TIMESTAMP(3),
    "goLiveAt" TIMESTAMP(3),
    "answers" INTEGER NOT NULL DEFAULT 0,
    "accepted" INTEGER NOT NULL DEFAULT 0,
    "refusals" JSONB NOT NULL DEFAULT '[]',
    "jobId" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Approval_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Week" (
    "id" TEXT NOT NULL,
    "seasonId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "status" "WeekStatus" NOT NULL,
    "baseId" TEXT NOT NULL,
    "snapshotId" TEXT NOT NULL,
    "jobId" TEXT,
    "turns" JSONB NOT NULL DEFAULT '[]',
    "crowd" JSONB,
    "pacing" JSONB,
    "clearedBy" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "publishedAt" TIMESTAMP(3),

    CONSTRAINT "Week_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Selection" (
    "weekId" TEXT NOT NULL,
    "npcId" TEXT NOT NULL,
    "rank" INTEGER NOT NULL,
    "chosen" BOOLEAN NOT NULL,
    "reason" TEXT NOT NULL,
    "score" DOUBLE PRECISION NOT NULL,
    "tension" DOUBLE PRECISION NOT NULL,
    "usage" DOUBLE PRECISION NOT NULL,
    "pressure" JSONB NOT NULL,
    "relevance" DOUBLE PRECISION NOT NULL,
    "instability" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Selection_pkey" PRIMARY KEY ("weekId","npcId")
);

-- CreateTable
CREATE TABLE "Mutation" (
    "id" TEXT NOT NULL,
    "weekId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "pass" TEXT NOT NULL,
    "targetId" TEXT NOT NULL,
    "attempt" INTEGER NOT NULL,
    "status" "MutationStatus" NOT NULL,
    "proposal" JSONB,
    "violations" JSONB NOT NULL,
    "reviewedBy" TEXT,

    CONSTRAINT "Mutation_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Direction" (
    "seasonId" TEXT NOT NULL,
    "week" INTEGER NOT NULL,
    "npcId" TEXT NOT NULL,
    "force" BOOLEAN NOT NULL,
    "note" TEXT,
    "createdBy" TEXT NOT NULL,

    CONSTRAINT "Direction_pkey" PRIMARY KEY ("seasonId","week","npcId")
);

-- CreateIndex
CREATE UNIQUE INDEX "Truth_predecessorId_key" ON "Truth"("predecessorId");

-- CreateIndex
CREATE INDEX "Truth_key_idx" ON "Truth"("key");

-- CreateIndex
CREATE INDEX "Judgement_textHash_idx" ON "Judgement"("textHash");

-- CreateIndex
CREATE INDEX "Judgement_truthKey_idx" ON "Judgement"("truthKey");

-- CreateIndex
CREATE INDEX "TimelineFact_seasonId_week_idx" ON "TimelineFact"("seasonId", "week");

-- CreateIndex
CREATE INDEX "LoreSource_hash_idx" ON "LoreSource"("hash");

-- CreateIndex
CREATE INDEX "LorePassage_sourceName_current_idx" ON "LorePassage"("sourceName", "current");

-- CreateIndex
CREATE INDEX "ModelCall_request_idx" ON "ModelCall"("request");

-- CreateIndex
CREATE INDEX "ModelCall_jobId_idx" ON "ModelCall"("jobId");

-- CreateIndex
CREATE INDEX "ModelCall_seasonId_idx" ON "ModelCall"("seasonId");

-- CreateIndex
CREATE INDEX "Job_status_idx" ON "Job"("status");

-- CreateIndex
CREATE UNIQUE INDEX "Token_hash_key" ON "Token"("hash");

-- CreateIndex
CREATE INDEX "PlayerEvent_seasonId_week_playerId_idx" ON "PlayerEvent"("seasonId", "week", "playerId");

-- CreateIndex
CREATE INDEX "PlayerEvent_playerId_occurredAt_idx" ON "PlayerEvent"("playerId", "occurredAt");

-- CreateIndex
CREATE UNIQUE INDEX "Package_name_key" ON "Package"("name");

-- CreateIndex
CREATE INDEX "Package_seasonId_week_idx" ON "Package"("seasonId", "week");

-- CreateIndex
CREATE INDEX "ShippedLine_seasonId_week_idx" ON "ShippedLine"("seasonId", "week");

-- CreateIndex
CREATE INDEX "ShippedLine_seasonId_fingerprint_idx" ON "ShippedLine"("seasonId", "fingerprint");

-- CreateIndex
CREATE INDEX "ShippedLine_lineId_idx" ON "ShippedLine"("lineId");

-- CreateIndex
CREATE INDEX "Staging_snapshotId_idx" ON "Staging"("snapshotId");

-- CreateIndex
CREATE INDEX "Comment_seasonId_identity_idx" ON "Comment"("seasonId", "identity");

-- CreateIndex
CREATE INDEX "Translation_locale_idx" ON "Translation"("locale");

-- CreateIndex
CREATE UNIQUE INDEX "Season_number_key" ON "Season"("number");

-- CreateIndex
CREATE UNIQUE INDEX "Season_headId_key" ON "Season"("headId");

-- CreateIndex
CREATE INDEX "EntityVersion_identity_idx" ON "EntityVersion"("identity");

-- CreateIndex
CREATE INDEX "Snapshot_seasonId_idx" ON "Snapshot"("seasonId");

-- CreateIndex
CREATE UNIQUE INDEX "Approval_snapshotId_key" ON "Approval"("snapshotId");

-- CreateIndex
CREATE UNIQUE INDEX "Approval_jobId_key" ON "Approval"("jobId");

-- CreateIndex
CREATE UNIQUE INDEX "Approval_seasonId_revision_key" ON "Approval"("seasonId", "revision");

-- CreateIndex
CREATE INDEX "Week_seasonId_number_idx" ON "Week"("seasonId", "number");

-- CreateIndex
CREATE INDEX "Week_jobId_idx" ON "Week"("jobId");

-- CreateIndex
CREATE INDEX "Selection_npcId_idx" ON "Selection"("npcId");

-- CreateIndex
CREATE UNIQUE INDEX "Mutation_weekId_position_key" ON "Mutation"("weekId", "position");

-- AddForeignKey
ALTER TABLE "Truth" ADD CONSTRAINT "Truth_predecessorId_fkey" FOREIGN KEY ("predecessorId") REFERENCES "Truth"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LorePassage" ADD CONSTRAINT "LorePassage_sourceName_fkey" FOREIGN KEY ("sourceName") REFERENCES "LoreSource"("name") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Package" ADD CONSTRAINT "Package_seasonId_fkey" FOREIGN KEY ("seasonId") REFERENCES "Season"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Package" ADD CONSTRAINT "Package_snapshotId_fkey" FOREIGN KEY ("snapshotId") REFERENCES "Snapshot"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PackageFile" ADD CONSTRAINT "PackageFile_packageVersion_fkey" FOREIGN KEY ("packageVersion") REFERENCES "Package"("version") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PackageFile" ADD CONSTRAINT "PackageFile_sha256_fkey" FOREIGN KEY ("sha256") REFERENCES "Blob"("sha256") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ShippedLine" ADD CONSTRAINT "ShippedLine_seasonId_fkey" FOREIGN KEY ("seasonId") REFERENCES "Season"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Outbox" ADD CONSTRAINT "Outbox_packageVersion_fkey" FOREIGN KEY ("packageVersion") REFERENCES "Package"("version") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "FieldLock" ADD CONSTRAINT "FieldLock_seasonId_fkey" FOREIGN KEY ("seasonId") REFERENCES "Season"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Comment" ADD CONSTRAINT "Comment_seasonId_fkey" FOREIGN KEY ("seasonId") REFERENCES "Season"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ReadMark" ADD CONSTRAINT "ReadMark_seasonId_fkey" FOREIGN KEY ("seasonId") REFERENCES "Season"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Season" ADD CONSTRAINT "Season_headId_fkey" FOREIGN KEY ("headId") REFERENCES "Snapshot"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Snapshot" ADD CONSTRAINT "Snapshot_seasonId_fkey" FOREIGN KEY ("seasonId") REFERENCES "Season"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Snapshot" ADD CONSTRAINT "Snapshot_parentId_fkey" FOREIGN KEY ("parentId") REFERENCES "Snapshot"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Approval" ADD CONSTRAINT "Approval_seasonId_fkey" FOREIGN KEY ("seasonId") REFERENCES "Season"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Approval" ADD CONSTRAINT "Approval_snapshotId_fkey" FOREIGN KEY ("snapshotId") REFERENCES "Snapshot"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Week" ADD CONSTRAINT "Week_seasonId_fkey" FOREIGN KEY ("seasonId") REFERENCES "Season"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Week" ADD CONSTRAINT "Week_baseId_fkey" FOREIGN KEY ("baseId") REFERENCES "Snapshot"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Week" ADD CONSTRAINT "Week_snapshotId_fkey" FOREIGN KEY ("snapshotId") REFERENCES "Snapshot"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Selection" ADD CONSTRAINT "Selection_weekId_fkey" FOREIGN KEY ("weekId") REFERENCES "Week"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Mutation" ADD CONSTRAINT "Mutation_weekId_fkey" FOREIGN KEY ("weekId") REFERENCES "Week"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Direction" ADD CONSTRAINT "Direction_seasonId_fkey" FOREIGN KEY ("seasonId") REFERENCES "Season"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- From prisma/constraints/canon.sql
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

-- From prisma/constraints/platform.sql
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

-- From prisma/constraints/seasons.sql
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
