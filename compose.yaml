# PostgreSQL, one gateway and two workers. Set POSTGRES_PASSWORD and LEADFLOW_SECRET_KEY in `.env`.
x-leadflow: &leadflow
  build: .
  restart: unless-stopped
  stop_grace_period: 20s
  env_file: .env
  environment:
    DATABASE_URL: postgres://leadflow@database/leadflow
    # Apart from the address, where a `/` or a `#` would have to be escaped.
    PGPASSWORD: ${POSTGRES_PASSWORD:?}
    LEADFLOW_SECRET_KEY: ${LEADFLOW_SECRET_KEY:?}
    LEADFLOW_SITE_URL: ${LEADFLOW_SITE_URL:-http://127.0.0.1:3000}
    LEADFLOW_DATA_DIR: /data
    LEADFLOW_HOST: 0.0.0.0
    PORT: 3000
  # Shared, so that the gateway's mailbox page shows what the workers write.
  volumes: ['leadflow:/data']
  depends_on:
    database: { condition: service_healthy }
  logging: &rotated
    driver: local
    options: { max-size: 20m, max-file: '5' }

services:
  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: leadflow
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ['database:/var/lib/postgresql/data']
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username leadflow
      interval: 5s
      retries: 12
    logging: *rotated

  gateway:
    <<: *leadflow
    command: start --no-worker
    ports: ['127.0.0.1:3000:3000']

  worker:
    <<: *leadflow
    command: worker --port 3000
    deploy: { replicas: 2 }

volumes:
  database:
  leadflow:
