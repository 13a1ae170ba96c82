-- CreateTable
CREATE TABLE "GlossaryCorrection" (
    "key" TEXT NOT NULL,
    "correction" JSONB NOT NULL,
    "by" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "GlossaryCorrection_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "GlossaryReading" (
    "hash" TEXT NOT NULL,
    "model" TEXT NOT NULL,
    "reading" JSONB NOT NULL,
    "readAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "GlossaryReading_pkey" PRIMARY KEY ("hash")
);
