# Kohu's server, as a container. compose.yaml runs it with HTTPS and backups: see docs/hosts/hosting.md.
ARG BASE=debian:13-slim

FROM $BASE AS build
WORKDIR /src
# The tools come first, so that a change to the source does not fetch them again.
COPY .ci/install .ci/
COPY package.json package-lock.json ./
RUN .ci/install package
COPY . .
RUN ./run package && mv build/kohu_*.deb /kohu.deb

FROM $BASE
COPY --from=build /kohu.deb /tmp/
# The user's number is fixed, so that the next image can still read the volumes.
RUN groupadd --system --gid 990 kohu \
    && useradd --system --uid 990 --gid kohu --home-dir /var/lib/kohu --shell /usr/sbin/nologin kohu \
    && apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends /tmp/kohu.deb curl \
    && rm -rf /tmp/kohu.deb /var/lib/apt/lists/*

USER 990:990
# Every command then finds the games without --data.
ENV XDG_DATA_HOME=/var/lib
VOLUME /var/lib/kohu
EXPOSE 8080
HEALTHCHECK --start-period=1m CMD ["curl", "--fail", "--silent", "--noproxy", "*", "http://127.0.0.1:8080/healthz"]
CMD ["kohu-server", "serve", "--config", "/etc/kohu/kohu.conf", "--listen", "0.0.0.0:8080"]
