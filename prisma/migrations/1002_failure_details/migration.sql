-- AlterTable
ALTER TABLE "Job" ADD COLUMN     "errorDetails" JSONB;
