# docker compose up -d                       keeps the games in one volume
# docker compose --profile postgres up -d    keeps them in PostgreSQL
# docker compose logs                        shows the owner's link

name: stacko

x-server: &server
  image: ${STACKO_IMAGE:-stacko}
  build: .
  ports: ["8745:8745"]
  restart: unless-stopped
  stop_grace_period: 15s
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

# Only behind a proxy or a tunnel. They are read from a file named .env beside this one.
x-proxy: &proxy
  STACKO_PUBLIC_URL:
  FORWARDED_ALLOW_IPS:

services:
  stacko:
    <<: *server
    # It runs only when no profile is asked for.
    profiles: [""]
    environment: *proxy
    volumes: ["data:/data"]

  stacko-postgres:
    <<: *server
    profiles: [postgres]
    environment:
      <<: *proxy
      STACKO_DATABASE: postgresql:///stacko?user=stacko&host=/run/postgresql
    volumes: ["data:/data", "socket:/run/postgresql"]
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    profiles: [postgres]
    restart: unless-stopped
    # It is reached only through the shared socket, so it needs no password.
    network_mode: none
    environment:
      POSTGRES_USER: stacko
      POSTGRES_HOST_AUTH_METHOD: trust
    volumes: ["postgres:/var/lib/postgresql/data", "socket:/run/postgresql"]
    healthcheck:
      # Over TCP, which stays closed while the database is first made.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, stacko]
      interval: 5s
      start_period: 60s

volumes:
  data:
  postgres:
  socket:
