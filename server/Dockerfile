# deploy/compose.yaml builds this. By hand, from the top of the checkout:
# docker build --file server/Dockerfile --tag millstone-server .

FROM rust:1.93-bookworm AS build
# Debian's own Node is too old to build the site.
COPY --from=node:22-bookworm-slim /usr/local/ /usr/local/
WORKDIR /source
COPY . .
RUN cargo build --locked --release --package millstone-server
# The site's assets keep the modes that they have in the checkout, and the server is not root.
RUN cargo xtask web && chmod -R a+rX target/web

FROM debian:bookworm-slim
# sqlite3 makes the backups.
RUN apt-get update && apt-get install --yes --no-install-recommends sqlite3 \
    && rm -rf /var/lib/apt/lists/* \
    && install --directory --owner 65534 --group 65534 /data
COPY --from=build /source/target/release/millstone-server /usr/local/bin/
COPY --from=build /source/target/web /usr/local/share/millstone/web
USER 65534:65534
ENV MILLSTONE_LISTEN=0.0.0.0:8640 MILLSTONE_DATABASE=sqlite:///data/millstone.db
ENV MILLSTONE_WEB=/usr/local/share/millstone/web
VOLUME /data
EXPOSE 8640
ENTRYPOINT ["millstone-server"]
