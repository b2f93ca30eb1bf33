# The room server, the site and Caddy. See docs/deploying.md.
name: millstone

services:
  server:
    build:
      context: ..
      dockerfile: server/Dockerfile
    restart: unless-stopped
    # It publishes no port, so only Caddy can have written this header.
    environment:
      MILLSTONE_CLIENT_HEADER: X-Forwarded-For
      # Each of these is passed on only if it is set.
      MILLSTONE_ANDROID_APP:
      MILLSTONE_ANDROID_CERTIFICATE:
      MILLSTONE_APPLE_APP:
    volumes:
      - rooms:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on:
      - server
    environment:
      MILLSTONE_DOMAIN: ${MILLSTONE_DOMAIN:?set it to your domain name, such as rooms.example.org}
      MILLSTONE_UPSTREAM: server:8640
      MILLSTONE_CADDY_OPTIONS:
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  rooms:
  certificates:
