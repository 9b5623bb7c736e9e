# `docker compose up -d` serves the game on port 8000. Settings go in a .env file beside this
# one; docs/deployment.md lists them.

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
    ports: ["${PORT:-8000}:8000"]
    environment:
      GOFISH_PORT: "8000"
    volumes: ["tables:/data"]

volumes:
  tables:
