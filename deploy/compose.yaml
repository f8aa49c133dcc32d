# docker compose -f deploy/compose.yaml up --build
name: solitaire-solver

services:
  solver:
    build: ..
    image: solitaire-solver:1.2.0
    ports:
      # Remove the address to publish the service beyond this machine.
      - "127.0.0.1:8080:8080"
    environment:
      SOLITAIRE_WORKERS: "2"
      SOLITAIRE_MAX_CONNECTIONS: "1024"
    # docs/deployment.md derives these figures. The memory needed grows with the CPUs, so both are limited.
    cpus: 2
    mem_limit: 1280m
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped
    # Docker's default of 10 s would kill the process just as it answers the searches that it cut short.
    stop_grace_period: 15s
    logging:
      driver: local
