# Everything on one Linux host. Copy .env.example to .env here, fill it in, then: docker compose up -d --build
# LiveKit and its SIP bridge need the host's network for their media ports, so every service uses it.
name: frontdesk

x-service: &service
  network_mode: host
  restart: unless-stopped

x-frontdesk: &frontdesk
  <<: *service
  image: frontdesk
  env_file: .env
  environment:
    LIVEKIT_URL: ws://127.0.0.1:7880
    FRONTDESK_BUSINESS: /businesses
    FRONTDESK_DATABASE_URL: postgresql://frontdesk:${POSTGRES_PASSWORD:?}@127.0.0.1/frontdesk
    FRONTDESK_DRAIN_SECONDS: ${FRONTDESK_DRAIN_SECONDS:-900}
  volumes:
    - ${BUSINESSES:-../examples/dental}:/businesses:ro
    # The spool: what could not reach the database waits here, and has to outlast the container.
    - data:/data
  depends_on:
    livekit: {condition: service_healthy}
    postgres: {condition: service_healthy}

services:
  redis:
    <<: *service
    image: redis:7-alpine
    # Trunks and dispatch rules live here, so it has to keep them over a restart.
    command: [redis-server, --bind, 127.0.0.1, --appendonly, "yes"]
    volumes: [redis:/data]
    healthcheck: {test: [CMD, redis-cli, ping], interval: 5s}

  postgres:
    <<: *service
    image: postgres:16-alpine
    command: [postgres, -c, listen_addresses=127.0.0.1]
    environment:
      POSTGRES_USER: frontdesk
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
      POSTGRES_INITDB_ARGS: --auth-host=scram-sha-256
    volumes: [postgres:/var/lib/postgresql/data]
    # The first start creates the database, and if that counts as unhealthy, `up` gives up on the worker.
    healthcheck: {test: [CMD, pg_isready, -h, 127.0.0.1, -U, frontdesk], interval: 5s, start_period: 120s}

  livekit:
    <<: *service
    image: livekit/livekit-server:v1.13.5
    environment:
      LIVEKIT_CONFIG: |
        port: 7880
        keys: {"${LIVEKIT_API_KEY:?}": "${LIVEKIT_API_SECRET:?}"}
        redis: {address: "127.0.0.1:6379"}
        rtc: {udp_port: 7882, tcp_port: 7881, node_ip: "${PUBLIC_IP:?}", stun_servers: [${STUN_SERVERS:-}]}
    depends_on:
      redis: {condition: service_healthy}
    # Told to stop, it waits for its rooms to empty. The default of 10 s would cut off every caller.
    stop_grace_period: 960s
    healthcheck: {test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:7880"], interval: 5s}

  sip:
    <<: *service
    image: livekit/sip:${SIP_VERSION:-latest}
    environment:
      SIP_CONFIG_BODY: |
        api_key: "${LIVEKIT_API_KEY:?}"
        api_secret: "${LIVEKIT_API_SECRET:?}"
        ws_url: ws://127.0.0.1:7880
        redis: {address: "127.0.0.1:6379"}
        sip_port: 5060
        rtp_port: 10000-20000
        nat_1_to_1_ip: "${PUBLIC_IP:?}"
        health_port: 8082
    depends_on:
      livekit: {condition: service_healthy}
    stop_grace_period: 960s
    healthcheck: {test: [CMD, bash, -c, "exec 3<>/dev/tcp/127.0.0.1/8082"], interval: 10s}

  worker:
    <<: *frontdesk
    build: ..
    command: [start]
    # The drain, and a minute in which to close the calls that outlast it.
    stop_grace_period: 960s
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as u; u.urlopen('http://127.0.0.1:8081/', timeout=4)"]
      interval: 15s
      start_period: 120s

  pages:
    <<: *frontdesk
    pull_policy: never  # it is the image that was built for the worker
    command: [web, --port, "8080"]
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as u; u.urlopen('http://127.0.0.1:8080/', timeout=4)"]
      interval: 15s
      start_period: 120s

volumes:
  redis:
  postgres:
  data:
