# zozketa with its own certificate. The settings go in .env, beside this file.
name: zozketa

services:
  zozketa:
    build: ..
    image: localhost/zozketa
    pull_policy: never
    restart: unless-stopped
    env_file: .env
    environment:
      ZOZKETA_DOMAIN: ${ZOZKETA_DOMAIN:?put ZOZKETA_DOMAIN=your.host.name in .env}
      # Ports 443 and 80, in place of the image's own.
      ZOZKETA_LISTEN: ""
    # IPv4 only: Docker would relay IPv6 from one address, so that all its visitors shared one allowance.
    ports:
      - 0.0.0.0:80:80
      - 0.0.0.0:443:443
    sysctls:
      net.ipv4.ip_unprivileged_port_start: 80
    volumes:
      - pools:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    # Unlike Docker's default log, this one has a size limit.
    logging:
      driver: local

volumes:
  pools:
