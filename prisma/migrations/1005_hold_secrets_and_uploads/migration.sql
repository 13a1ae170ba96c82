-- AlterTable
ALTER TABLE "LorePassage" ADD COLUMN     "heldBecause" TEXT;

-- AlterTable
ALTER TABLE "LoreSource" ADD COLUMN     "heldBecause" TEXT;

-- CreateTable
CREATE TABLE "LoreUpload" (
    "id" SERIAL NOT NULL,
    "uploadId" TEXT NOT NULL,
    "file" JSONB NOT NULL,
    "uploadedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "LoreUpload_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "LoreUpload_uploadId_idx" ON "LoreUpload"("uploadId");
