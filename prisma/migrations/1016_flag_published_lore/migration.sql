-- AlterTable
ALTER TABLE "LoreSource" ADD COLUMN     "published" BOOLEAN NOT NULL DEFAULT false;
