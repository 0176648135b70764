# See "With Docker" in docs/operations.md. Settings come from the .env file beside this one.
name: dopusk

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

x-dopusk: &dopusk
  <<: *service
  image: dopusk
  pull_policy: never
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  stop_grace_period: 2m
  env_file: .env
  environment:
    DATABASE_URL: postgres://dopusk:${POSTGRES_PASSWORD:?создайте его командой openssl rand -hex 32}@postgres/dopusk
    REDIS_URL: redis://redis:6379
    PUBLIC_URL: https://${APP_HOST:?нужно имя сайта}
    SCORM_URL: https://${SCORM_HOST:?нужно второе имя, для SCORM}
    TRUSTED_PROXIES: 1
    MONITOR_HOST: 0.0.0.0
    BACKUP_DIR: /backups
  volumes:
    - data:/data
    - ${BACKUP_VOLUME:-backups}:/backups
  depends_on:
    migrate:
      condition: service_completed_successfully
    redis:
      condition: service_healthy

services:
  postgres:
    <<: *service
    image: postgres:17-trixie
    command: postgres -c shared_buffers=1GB -c work_mem=32MB -c random_page_cost=1.1 -c max_wal_size=4GB
    shm_size: 256m
    stop_grace_period: 1m
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C.UTF-8 --locale-provider=icu --icu-locale=ru-RU
    volumes:
      - postgres:/var/lib/postgresql/data
      - ./create-database.sql:/docker-entrypoint-initdb.d/create-database.sql:ro
    healthcheck:
      # Over TCP, because the server that sets up a new cluster listens only on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=dopusk]
      interval: 5s
      start_period: 1m

  redis:
    <<: *service
    image: redis:7.2-alpine
    # Nothing is saved: PostgreSQL owns the jobs, and the worker fills the queue again.
    command: [redis-server, --save, '', --maxmemory-policy, noeviction]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  migrate:
    <<: *dopusk
    build:
      context: ..
      dockerfile: docker/Dockerfile
    command: [migrate]
    restart: 'no'
    healthcheck:
      disable: true
    depends_on:
      postgres:
        condition: service_healthy

  api:
    <<: *dopusk
    command: [serve]

  worker:
    <<: *dopusk
    command: [worker]

  proxy:
    <<: *service
    image: caddy:2-alpine
    ports: ['80:80', '443:443', '443:443/udp']
    environment:
      APP_HOST: ${APP_HOST}
      SCORM_HOST: ${SCORM_HOST}
      TLS: ${TLS:?нужна почта для сертификатов или слово internal}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:2019/config/']
      interval: 15s
    depends_on:
      api:
        condition: service_healthy

volumes:
  postgres:
  data:
  backups:
  certificates:
