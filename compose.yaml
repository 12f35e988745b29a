# Kohu with HTTPS and daily backups, on a Linux machine whose ports 80 and 443 are open:
#
#     echo PUBLIC_URL=https://kohu.example.org > .env
#     docker compose up --detach --build
#
# .env is also Kohu's config file, so any of its settings can go there. See docs/hosts/hosting.md.
name: kohu

x-service: &service
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: json-file
    options: { max-size: 10m, max-file: "3" }

x-kohu: &kohu
  <<: *service
  build: { context: ., dockerfile: Containerfile }
  init: true
  tmpfs: [/tmp]

x-settings: &settings
  type: bind
  source: .env
  target: /etc/kohu/kohu.conf
  read_only: true
  bind: { selinux: z }

services:
  kohu:
    <<: *kohu
    # Only this machine can reach the port, and so whatever connects from the containers' network is a proxy.
    ports: ["127.0.0.1:8080:8080"]
    command: >-
      kohu-server serve --config /etc/kohu/kohu.conf --listen 0.0.0.0:8080
      --trusted-proxy 10.0.0.0/8 --trusted-proxy 172.16.0.0/12 --trusted-proxy 192.168.0.0/16
    volumes: [*settings, "games:/var/lib/kohu"]

  # A container of its own, so that the server cannot touch the backups.
  backup:
    <<: *kohu
    # It waits until the last is a day old, or a restart after a mishap would overwrite the best backup.
    command:
      - sh
      - -c
      - |
        while true; do
          find /var/backups/kohu -name 'kohu-???.sqlite' -mmin -1410 | grep -q . ||
            /usr/libexec/kohu/daily-backup || sleep 23h
          sleep 1h
        done
    healthcheck:
      test: find /var/backups/kohu -name 'kohu-???.sqlite' -mmin -1500 | grep -q .
    volumes: [*settings, "games:/var/lib/kohu", "backups:/var/backups/kohu"]
    depends_on:
      kohu: { condition: service_healthy }

  caddy:
    <<: *service
    image: caddy:2
    # Behind a published port, every visitor by IPv6 would seem to have one address, and would share its limits.
    network_mode: host
    cap_add: [NET_BIND_SERVICE]
    environment:
      PUBLIC_URL: ${PUBLIC_URL:?Put a line such as PUBLIC_URL=https://kohu.example.org in the file .env}
    volumes: ["./server/package/Caddyfile:/etc/caddy/Caddyfile:ro,z", "certificates:/data", "caddy-config:/config"]

volumes:
  games:
  backups:
  certificates:
  caddy-config:
