// A real Exim on loopback, unprivileged, in a temporary folder. It has no transport but a local folder, so it can
// relay nowhere, and it looks up no name.
import { execFileSync } from "node:child_process";
import {
  chownSync,
  copyFileSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { Daemon, freePort } from "./daemon";
import { makeCertificate } from "./tls";

export const PASSWORD = "kupu huna; #ā";
const NOBODY = 65534;

/** It takes mail only over TLS, from a user who has logged in. `later@` is always told to try later. */
function configuration({ folder, ports }, { uid, gid }) {
  return `
primary_hostname = mail.club.example
exim_user = ${uid}
exim_group = ${gid}
deliver_drop_privilege
keep_environment =
spool_directory = ${folder}/spool
log_file_path = ${folder}/%slog
local_interfaces = 127.0.0.1
daemon_smtp_ports = ${ports.smtps} : ${ports.starttls} : ${ports.plain}
tls_on_connect_ports = ${ports.smtps}
tls_advertise_hosts = \${if = {$received_port}{${ports.plain}} {}{*}}
tls_certificate = ${folder}/cert.pem
tls_privatekey = ${folder}/key.pem
tls_verify_certificates =
acl_smtp_rcpt = recipient
acl_smtp_data = message

begin acl
recipient:
  defer local_parts = later
  accept authenticated = *
    encrypted = *
    domains = club.example
message:
  accept verify = header_syntax

begin routers
local:
  driver = accept
  transport = folder

begin transports
folder:
  driver = appendfile
  directory = ${folder}/inbox
  maildir_format
  envelope_to_add

begin authenticators
plain:
  driver = plaintext
  public_name = PLAIN
  server_prompts = :
  server_condition = \${if eq {$auth2 $auth3}{kohu ${PASSWORD}}}
`;
}

// Python's reader of mail shares nothing with Kohu's writer.
const READER = `
import email, email.policy, json, sys
mail = email.message_from_binary_file(open(sys.argv[1], "rb"), policy=email.policy.strict)
print(json.dumps({"headers": {name.lower(): str(value) for name, value in mail.items()},
                  "text": mail.get_body().get_content()}))`;

export class MailServer {
  folder = mkdtempSync(join(tmpdir(), "kohu-mail-"));
  /** `smtps`, `starttls`, and `plain`, which offers no TLS but would take a password. */
  ports;
  daemon;
  read = new Set();

  static async start() {
    const mail = new MailServer();
    await mail.launch();
    return mail;
  }

  async launch() {
    const { folder } = this;
    const user = userInfo().uid === 0 ? { uid: NOBODY, gid: NOBODY } : userInfo();
    this.ports = { smtps: await freePort(), starttls: await freePort(), plain: await freePort() };
    const { cert, key } = makeCertificate("mail");
    copyFileSync(cert, join(folder, "cert.pem"));
    copyFileSync(key, join(folder, "key.pem"));
    writeFileSync(join(folder, "password"), `${PASSWORD}\r\n`);
    writeFileSync(join(folder, "exim.conf"), configuration(this, user), { mode: 0o644 });
    for (const name of [".", ...readdirSync(folder)]) {
      chownSync(join(folder, name), user.uid, user.gid);
    }
    const becoming = userInfo().uid === 0 ? [`--reuid=${NOBODY}`, `--regid=${NOBODY}`, "--clear-groups"] : [];
    const exim = ["exim4", "-C", join(folder, "exim.conf"), "-bdf"];
    this.daemon = new Daemon("setpriv", [...becoming, "--no-new-privs", ...exim]);
    await this.daemon.listensOn(this.ports.plain);
  }

  /** Kohu's flags for this server. Each of `changes` replaces one, or with undefined takes it out. */
  flags(changes = {}) {
    const settings = {
      smtp: `smtp://127.0.0.1:${this.ports.starttls}`,
      "smtp-user": "kohu",
      "smtp-password-file": join(this.folder, "password"),
      "smtp-ca": join(this.folder, "cert.pem"),
      "mail-from": "kohu@club.example",
      "public-url": "https://kohu.club.example",
      ...changes,
    };
    return Object.entries(settings).flatMap(([name, value]) => (value === undefined ? [] : [`--${name}`, value]));
  }

  unread() {
    const inbox = join(this.folder, "inbox/new");
    const paths = existsSync(inbox) ? readdirSync(inbox).map((name) => join(inbox, name)) : [];
    return paths.filter((path) => !this.read.has(path)).sort();
  }

  /** Waits for a mail, and gives its `headers`, its `text` and the `links` in that. */
  async next() {
    await this.daemon.until(() => this.unread().length > 0);
    const [path] = this.unread();
    this.read.add(path);
    const mail = JSON.parse(execFileSync("python3", ["-c", READER, path], { encoding: "utf8" }));
    return { ...mail, links: mail.text.match(/https?:\/\/\S+\/\S+/g) ?? [] };
  }

  /** How many mails it has accepted, whether or not they have reached the inbox yet. */
  accepted() {
    return readFileSync(join(this.folder, "mainlog"), "utf8").split(" <= ").length - 1;
  }

  async stop() {
    await this.daemon?.stop();
    // A delivery that it has begun outlives it, and writes there.
    await expect(() => rmSync(this.folder, { recursive: true, force: true })).toPass();
  }
}
