-- CreateEnum
CREATE TYPE "CancellationCause" AS ENUM ('CANCELLED', 'EDITED', 'REVISED', 'REJECTED', 'REAPPROVED', 'FAILED');

-- AlterTable
ALTER TABLE "Approval" ADD COLUMN     "warned" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "CancelledApproval" (
    "id" TEXT NOT NULL,
    "approvalId" TEXT NOT NULL,
    "approvedBy" TEXT NOT NULL,
    "approvedAt" TIMESTAMP(3) NOT NULL,
    "goLiveAt" TIMESTAMP(3) NOT NULL,
    "notes" TEXT,
    "cause" "CancellationCause" NOT NULL,
    "cancelledBy" TEXT NOT NULL,
    "cancelledAt" TIMESTAMP(3) NOT NULL,
    "reason" TEXT,

    CONSTRAINT "CancelledApproval_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SoftLock" (
    "id" TEXT NOT NULL,
    "questKey" TEXT NOT NULL,
    "questTitle" TEXT NOT NULL,
    "summary" TEXT NOT NULL,
    "steps" TEXT[],
    "acceptedBy" TEXT,
    "acceptedAt" TIMESTAMP(3),
    "reason" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "SoftLock_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "CancelledApproval_approvalId_idx" ON "CancelledApproval"("approvalId");

-- AddForeignKey
ALTER TABLE "CancelledApproval" ADD CONSTRAINT "CancelledApproval_approvalId_fkey" FOREIGN KEY ("approvalId") REFERENCES "Approval"("id") ON DELETE CASCADE ON UPDATE CASCADE;
