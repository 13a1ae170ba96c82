# Not run in CI, which has no container engine. See docs/several-processes.md.
x-worldforge: &worldforge
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 20s
  env_file:
    - path: .env
      required: false
  environment:
    HOST: 0.0.0.0
    PORT: 4000
    DATABASE_URL: postgresql://worldforge:${POSTGRES_PASSWORD:?set it to letters and digits}@postgres:5432/worldforge
    # A proxy on this machine reaches the API from the gateway, and must add the caller to X-Forwarded-For. The port is
    # open to this machine alone, so that no other caller can come that way and name an address of their choosing.
    WORLDFORGE_TRUSTED_PROXIES: ${NETWORK_PREFIX:-172.29.84}.1, ${WORLDFORGE_TRUSTED_PROXIES:-loopback}
    QDRANT_URL: http://qdrant:6333
    WORLDFORGE_ADMIN_TOKEN: ${WORLDFORGE_ADMIN_TOKEN:?set it to 24 random characters or more}
  volumes:
    - packages:/world/content-packages
  depends_on:
    postgres:
      condition: service_healthy
    qdrant:
      condition: service_started

services:
  api:
    <<: *worldforge
    command: worldforge serve --only api
    ports:
      - 127.0.0.1:4000:4000

  worker:
    <<: *worldforge
    command: worldforge serve --only worker

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: worldforge
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it to letters and digits}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username worldforge
      interval: 5s

  qdrant:
    image: qdrant/qdrant:v1.19.0
    restart: unless-stopped
    volumes:
      - qdrant:/qdrant/storage

networks:
  default:
    ipam:
      config:
        - subnet: ${NETWORK_PREFIX:-172.29.84}.0/24
          gateway: ${NETWORK_PREFIX:-172.29.84}.1

volumes:
  packages:
  postgres:
  qdrant:
