-- AlterTable
ALTER TABLE "SignInCode" ADD COLUMN     "createdBy" TEXT,
ADD COLUMN     "id" TEXT NOT NULL DEFAULT (gen_random_uuid())::text;

-- AlterTable
ALTER TABLE "World" ADD COLUMN     "claimedFrom" TEXT,
ADD COLUMN     "copyId" TEXT NOT NULL DEFAULT (gen_random_uuid())::text,
ADD COLUMN     "folderPath" TEXT;

-- CreateTable
CREATE TABLE "Erasure" (
    "player" TEXT NOT NULL,
    "events" TEXT[],
    "erasedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Erasure_pkey" PRIMARY KEY ("player")
);

-- CreateTable
CREATE TABLE "LostPackage" (
    "name" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "files" TEXT[],
    "withdrawnAt" TIMESTAMP(3),
    "withdrawnBecause" TEXT,

    CONSTRAINT "LostPackage_pkey" PRIMARY KEY ("name")
);

-- CreateIndex
CREATE UNIQUE INDEX "SignInCode_id_key" ON "SignInCode"("id");
