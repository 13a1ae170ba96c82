CREATE UNIQUE INDEX "World_one_row" ON "World" ((true));

CREATE UNIQUE INDEX "Job_one_unfinished_a_key" ON "Job" ("kind", "uniqueKey") WHERE "status" IN ('QUEUED', 'RUNNING');
