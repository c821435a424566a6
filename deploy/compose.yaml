# zozketa behind Caddy, which gets and renews the certificate. The settings go in .env, beside this file.
name: zozketa

services:
  zozketa:
    build: ..
    image: localhost/zozketa
    pull_policy: never
    restart: unless-stopped
    env_file: .env
    environment:
      ZOZKETA_TRUSTED_PROXY: &caddy 10.83.27.2
    volumes:
      - pools:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    # Unlike Docker's default log, this one has a size limit.
    logging: &logging
      driver: local

  caddy:
    image: caddy:2-alpine
    restart: unless-stopped
    environment:
      ZOZKETA_URL: ${ZOZKETA_URL:?put ZOZKETA_URL=https://your.host.name in .env}
      ZOZKETA_UPSTREAM: zozketa:8327
    # IPv4 only: Docker would relay IPv6 from one address, so that all its visitors shared one allowance.
    ports:
      - 0.0.0.0:80:80
      - 0.0.0.0:443:443
      - 0.0.0.0:443:443/udp
    networks:
      default:
        ipv4_address: *caddy
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    logging: *logging

networks:
  default:
    ipam:
      config:
        - subnet: 10.83.27.0/24
          gateway: 10.83.27.1
          # No other container can be given Caddy's address.
          ip_range: 10.83.27.128/25

volumes:
  pools:
  certificates:
