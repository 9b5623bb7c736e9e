# `docker compose up -d` serves the game on port 8000. Settings go in a .env file beside this
# one; docs/settings.md lists them.

x-server: &server
  build: .
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  env_file:
    - path: .env
      required: false

services:
  gofish:
    <<: *server
    # With HTTPS_DOMAIN, others can come only through Caddy, so its word for them is believed.
    ports: ["${PORT:-${HTTPS_DOMAIN:+127.0.0.1:}8000}:8000"]
    environment:
      GOFISH_PORT: "8000"
      GOFISH_TRUSTED_PROXIES: ${GOFISH_TRUSTED_PROXIES:-${HTTPS_DOMAIN:+10.0.0.0/8,172.16.0.0/12,192.168.0.0/16}}
    volumes: ["tables:/data"]

  # `docker compose up -d caddy` adds this, on ports 80 and 443. It needs HTTPS_DOMAIN.
  caddy:
    profiles: [https]
    image: caddy:2-alpine
    restart: unless-stopped
    depends_on: [gofish]
    ports: ["80:80", "443:443", "443:443/udp"]
    networks: [default, public]
    environment:
      HTTPS_DOMAIN: ${HTTPS_DOMAIN:-localhost}
    volumes: ["./deploy/Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]

  # `docker compose up -d balancer` starts these three instead, on port 8080.
  balancer:
    profiles: [cluster]
    image: nginx:1.28-alpine
    restart: unless-stopped
    depends_on: [server]
    ports: ["${CLUSTER_PORT:-8080}:8000"]
    volumes: ["./deploy/balancer.conf:/etc/nginx/nginx.conf:ro"]

  server:
    <<: *server
    profiles: [cluster]
    deploy:
      replicas: 3
    depends_on:
      valkey:
        condition: service_healthy
    environment:
      GOFISH_PORT: "8000"
      GOFISH_STORE: redis://valkey:6379
      # These publish no port, so only the balancer can reach them.
      GOFISH_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16

  valkey:
    profiles: [cluster]
    image: valkey/valkey:9-alpine
    restart: unless-stopped
    command: valkey-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    healthcheck:
      test: [CMD, valkey-cli, ping]
      interval: 2s
    volumes: ["valkey:/data"]

networks:
  # Without IPv6 here, Docker relays IPv6 visitors, and they all arrive from its own address.
  public:
    enable_ipv6: ${IPV6:-true}
    ipam:
      # Docker chooses a subnet itself only from version 27.
      config: [{ subnet: "fd5c:90f1:5b3e::/64" }]

volumes:
  certificates:
  tables:
  valkey:
