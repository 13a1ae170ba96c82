-- The first release kept a pg-boss message beside each queued job. The job's own row holds all that is needed to run it.
-- Another program may use the same database, and the same schema name, so only what is surely ours is removed.
DO $$
BEGIN
  DELETE FROM pgboss.job WHERE name = 'jobs' AND id::text IN (SELECT id FROM "Job");

  -- That release made one queue after its own tables, and never let pg-boss supervise, schedule or archive.
  IF EXISTS (SELECT FROM pgboss.version WHERE version = 24 AND coalesce(maintained_on, cron_on, monitored_on) IS NULL)
    AND (SELECT bool_and(name = 'jobs' AND created_on > finished_at) FROM pgboss.queue, _prisma_migrations
      WHERE migration_name = '0_init')
    AND NOT EXISTS (SELECT FROM pgboss.job UNION ALL SELECT FROM pgboss.archive
      UNION ALL SELECT FROM pgboss.schedule UNION ALL SELECT FROM pgboss.subscription)
  THEN
    -- Without CASCADE, so that anybody's view or table keeps the schema whole.
    BEGIN
      DROP TABLE pgboss.job, pgboss.archive, pgboss.schedule, pgboss.subscription, pgboss.queue, pgboss.version;
      DROP FUNCTION pgboss.create_queue(text, json), pgboss.delete_queue(text);
      DROP TYPE pgboss.job_state;
      DROP SCHEMA pgboss;
    EXCEPTION WHEN dependent_objects_still_exist OR insufficient_privilege THEN NULL;
    END;
  END IF;
-- The schema is absent, or is not one that we made: of another shape, or closed to us.
EXCEPTION WHEN invalid_schema_name OR syntax_error_or_access_rule_violation THEN NULL;
END $$;
