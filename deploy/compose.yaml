name: pocket-arcade

services:
  server:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    init: true
    restart: unless-stopped
    ports:
      - '${BIND:-127.0.0.1}:${PORT:-4173}:4173'
    environment:
      MONGODB_URL: mongodb://mongodb/pocket-arcade
      TRUST_PROXY: ${TRUST_PROXY:-}
      COACH_URL: ${COACH_URL:-}
      COACH_KEY: ${COACH_KEY:-}
      COACH_MODEL: ${COACH_MODEL:-}
    networks: [default, database]
    depends_on:
      mongodb:
        condition: service_healthy

  # It has no password, so it publishes no port, and shares its network only with the server.
  mongodb:
    image: mongo:8
    restart: unless-stopped
    volumes:
      - mongodb:/data/db
    networks: [database]
    healthcheck:
      test: [CMD, mongosh, --quiet, --eval, 'db.adminCommand({ ping: 1 })']
      interval: 10s
      start_period: 30s

  litellm:
    profiles: [coach]
    image: ${LITELLM_IMAGE:-litellm/litellm:latest}
    restart: unless-stopped
    command: [--config, /etc/litellm.yaml, --port, '4000']
    environment:
      LITELLM_MASTER_KEY: ${COACH_KEY:-}
      OPENAI_API_KEY: ${OPENAI_API_KEY:-}
    volumes:
      - ./litellm.yaml:/etc/litellm.yaml:ro

networks:
  database:
    internal: true

volumes:
  mongodb:
