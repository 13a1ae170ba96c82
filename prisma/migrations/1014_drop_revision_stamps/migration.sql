-- The stamps served only the response cache. The trigger on each table goes with the function.
DROP FUNCTION stamp_revision() CASCADE;

DROP TABLE "Revision";
