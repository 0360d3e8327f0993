# Partners on PostgreSQL, for nginx on this machine to stand in front of. Put the two variables
# in deploy/.env, then: docker compose -f deploy/compose.yaml up --detach --build
name: partners

services:
  partners:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      PARTNERS_PUBLIC_URL: ${PARTNERS_PUBLIC_URL:?such as https://games.example.org}
      PARTNERS_DATABASE: postgresql://partners@database/partners
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose one}
      # Connections from this machine arrive from the network's gateway.
      PARTNERS_PROXIES: 172.29.84.1
    ports:
      - 127.0.0.1:8000:8000
    volumes:
      - cache:/data
    depends_on:
      database:
        condition: service_healthy
    restart: unless-stopped
    stop_grace_period: 30s

  database:
    image: postgres:15
    environment:
      POSTGRES_USER: partners
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose one}
    volumes:
      - games:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, partners]
      interval: 3s
    restart: unless-stopped

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.84.0/24
          gateway: 172.29.84.1

volumes:
  cache:
  games:
