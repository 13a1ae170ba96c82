-- CreateEnum
CREATE TYPE "ProposalKind" AS ENUM ('EDIT', 'TRANSLATIONS', 'MAP', 'LEVELS');

-- CreateEnum
CREATE TYPE "ProposalStatus" AS ENUM ('PROPOSED', 'PASSED', 'SENT', 'WITHDRAWN', 'REPLACED');

-- CreateEnum
CREATE TYPE "CorrectionKind" AS ENUM ('HOTFIX', 'EDITS', 'ROLLBACK', 'CANON');

-- AlterTable
ALTER TABLE "Package" ADD COLUMN     "correctedBy" TEXT,
ADD COLUMN     "correction" "CorrectionKind",
ADD COLUMN     "rolledBackTo" INTEGER;

-- CreateTable
CREATE TABLE "Proposal" (
    "id" TEXT NOT NULL,
    "kind" "ProposalKind" NOT NULL,
    "status" "ProposalStatus" NOT NULL,
    "seasonId" TEXT,
    "weekId" TEXT,
    "beforeId" TEXT,
    "afterId" TEXT,
    "heldBeforeId" TEXT,
    "content" JSONB,
    "inherited" BOOLEAN NOT NULL DEFAULT false,
    "position" INTEGER NOT NULL DEFAULT 0,
    "createdBy" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "decidedBy" TEXT,
    "decidedAt" TIMESTAMP(3),
    "packageVersion" INTEGER,

    CONSTRAINT "Proposal_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Proposal_status_idx" ON "Proposal"("status");

-- CreateIndex
CREATE INDEX "Proposal_packageVersion_idx" ON "Proposal"("packageVersion");

-- AddForeignKey
ALTER TABLE "Proposal" ADD CONSTRAINT "Proposal_seasonId_fkey" FOREIGN KEY ("seasonId") REFERENCES "Season"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Proposal" ADD CONSTRAINT "Proposal_weekId_fkey" FOREIGN KEY ("weekId") REFERENCES "Week"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Proposal" ADD CONSTRAINT "Proposal_packageVersion_fkey" FOREIGN KEY ("packageVersion") REFERENCES "Package"("version") ON DELETE SET NULL ON UPDATE CASCADE;

-- The first release recorded a correction only as the last such act in the audit log before its package.
UPDATE "Package" p SET (correction, "correctedBy", "rolledBackTo") = (
  SELECT
    CASE
      WHEN s.kind = 'ROLLBACK' THEN 'ROLLBACK'
      WHEN a.action = 'hotfixLine' THEN 'HOTFIX'
      WHEN a.action IN ('importCanon', 'supersedeTruth') THEN 'CANON'
      ELSE 'EDITS'
    END::"CorrectionKind",
    a.by,
    (a.arguments ->> 'toWeek')::int
  FROM "Snapshot" s LEFT JOIN LATERAL (
    SELECT * FROM "AuditEntry"
    WHERE at <= p."releasedAt" AND coalesce(outcome, 'DONE') = 'DONE'
      AND action IN ('rollBack', 'hotfixLine', 'publishEdits', 'importCanon', 'supersedeTruth')
      AND (action = 'rollBack') = (s.kind = 'ROLLBACK')
    ORDER BY id DESC LIMIT 1
  ) a ON true
  WHERE s.id = p."snapshotId"
)
WHERE EXISTS (SELECT FROM "Package" e WHERE e."seasonId" = p."seasonId" AND e.week = p.week AND e.version < p.version);

-- It made live edits in place. Those that wait become one proposal, and those to a held week alone another. Whoever
-- passed a held week for its release passed both, since any edit took that back.
WITH RECURSIVE
  held AS (SELECT * FROM "Week" WHERE status = 'HELD'),
  chain AS (
    SELECT s.id, s."parentId", s.kind FROM "Snapshot" s JOIN held ON held."snapshotId" = s.id
    UNION ALL
    SELECT s.id, s."parentId", s.kind FROM "Snapshot" s JOIN chain ON chain."parentId" = s.id AND chain.kind <> 'WEEK'
  ),
  waiting AS (
    SELECT id AS "seasonId", NULL AS "weekId", "headId" AS "afterId", NULL AS "heldBeforeId",
      (SELECT "snapshotId" FROM "Package" ORDER BY version DESC LIMIT 1) AS "beforeId"
    FROM "Season" WHERE status = 'LIVE'
    UNION ALL
    SELECT held."seasonId", held.id, held."snapshotId", chain.id, chain.id FROM held, chain
    WHERE chain.kind = 'WEEK' AND EXISTS (
      SELECT FROM "AuditEntry"
      WHERE at >= held."createdAt" AND coalesce(outcome, 'DONE') = 'DONE' AND action ~ '^(edit|add|remove)'
        AND arguments ->> 'inHeldWeek' = 'true'
    )
  )
INSERT INTO "Proposal"
  (id, kind, status, inherited, "decidedBy", "seasonId", "weekId", "beforeId", "afterId", "heldBeforeId", "createdAt", "createdBy")
SELECT a.id, 'EDIT', CASE WHEN cleared.by IS NULL THEN 'PROPOSED' ELSE 'PASSED' END::"ProposalStatus", cleared.by IS NULL,
  cleared.by, w."seasonId", w."weekId", b.id, a.id, w."heldBeforeId", a."createdAt",
  coalesce((
    SELECT string_agg(DISTINCT data -> 'provenance' ->> 'by', ', ') FROM "EntityVersion"
    WHERE id = ANY(a."versionIds") AND id <> ALL(b."versionIds") AND data -> 'provenance' ->> 'writer' = 'person'
  ), 'unknown')
FROM waiting w JOIN "Snapshot" b ON b.id = w."beforeId" JOIN "Snapshot" a ON a.id = w."afterId",
  (SELECT max("clearedBy") AS by FROM held) cleared
WHERE a."versionIds" <> b."versionIds";
