# The image is the program and a folder for its pools. docs/hosting.md says how to run it.
FROM rust:1.95-alpine AS build
# The version of the C headers follows the base image's.
# hadolint ignore=DL3018
RUN apk add --no-cache bash musl-dev
WORKDIR /source
COPY . .
RUN cargo install --locked --no-track --path . --root /image \
    && cp LICENSE-* /image \
    && deploy/notices "$(rustc --print host-tuple)" >/image/NOTICES.txt \
    && mkdir /data

FROM scratch
COPY --from=build /image /
# A new volume takes its owner from this folder.
COPY --from=build --chown=65532:65532 /data /data
# Temporary files go in the volume too, so that the rest can be read-only.
ENV PATH=/bin TMPDIR=/data ZOZKETA_DB=/data/pools.db ZOZKETA_LISTEN=0.0.0.0:8327
USER 65532:65532
WORKDIR /data
VOLUME /data
EXPOSE 8327
HEALTHCHECK --interval=30s --timeout=10s --start-period=10s CMD ["zozketa", "health"]
ENTRYPOINT ["zozketa"]
CMD ["serve"]
