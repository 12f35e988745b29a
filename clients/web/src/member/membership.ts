// The member whose device this is, and each way of coming and going.
import { messageOf, post, postWithKey } from "../api";
import type { Me, MemberSeat } from "../protocol";
import { randomHex } from "../random";
import { forget, recall, remember } from "../saved";
import { Store } from "../store";
import { getAsMember, isSignedOut, oneAtATime, postAsMember } from "./api";
import { deviceToken, findDevice, setDeviceToken } from "./device";
import { deviceLabel } from "./device-label";
import { fileSync } from "./file-sync";
import { releaseSeats, syncSeats } from "./seat-sync";

const NONCE_BYTES = 16;
const NONCE = "device-nonce";
/** Set while the member is being deleted, in case the reply is lost. */
const DELETING = "deleting";
const VISITED = "visited";
/** The id of the member whose device this last was. */
const LAST_MEMBER = "member";

interface State {
  /** It is known whether there is a member. */
  loaded: boolean;
  me?: Me;
  seats: MemberSeat[];
  /** Another device, or the host, has signed this one out. */
  revoked?: boolean;
  complaint?: string;
}

/** The nonce is kept before it is sent: the same one gets the same device, should the reply be lost. */
function newDevice(): { nonce: string; label: string } {
  const nonce = recall(NONCE) ?? randomHex(NONCE_BYTES);
  remember(NONCE, nonce);
  return { nonce, label: deviceLabel() };
}

/** Renews the cookie, and the day on which the list of devices says that this one was used. A failure can wait. */
async function visitDaily(): Promise<void> {
  const today = new Date().toDateString();
  if (recall(VISITED) !== today) {
    await postAsMember("/me/session").then(
      () => remember(VISITED, today),
      () => undefined,
    );
  }
}

class Membership extends Store<State> {
  /** So that an answer that was on its way cannot undo a later change. */
  private readonly inTurn = oneAtATime((work: () => Promise<void>) => work());

  constructor() {
    super({ loaded: false, seats: [] });
  }

  /** Brings the member and their seats up to date. A failure becomes the state's complaint. */
  load(): Promise<void> {
    return this.inTurn(() => this.refresh());
  }

  /** It asks for the host's key if need be, and does nothing for one who is a member already. */
  join(name: string): Promise<void> {
    return this.inTurn(async () => {
      if (!(await findDevice())) {
        await this.prepareFor();
        this.arrive(await postWithKey<Me>("/me", { name: name.trim(), ...newDevice() }));
      }
      await this.refresh();
      await fileSync.all();
    });
  }

  /** A revoked device remembers what it had in common with the server, which is of use only if that member returns. */
  async prepareFor(member?: string): Promise<void> {
    if (!deviceToken() && recall(LAST_MEMBER) !== member) {
      await fileSync.release(false);
    }
  }

  /** `makeWay` is called once the link is known to be good, to deal with whatever the browser holds. */
  async signIn(link: string, makeWay: () => Promise<void>): Promise<void> {
    const me = await post<Me>("/me/devices", { link, ...newDevice() });
    await makeWay();
    this.arrive(me);
    await this.load();
    await fileSync.all();
  }

  /** For a request that is answered with the member. */
  change(path: string, body?: object): Promise<void> {
    return this.inTurn(async () => this.update({ me: await postAsMember<Me>(path, body) }));
  }

  signOut(): Promise<void> {
    return this.inTurn(async () => {
      await fileSync.all();
      await postAsMember(`/me/devices/${this.state.me?.device}/revoke`);
      this.depart();
      await fileSync.release(true);
    });
  }

  /** This browser keeps their seats and scenarios, so it must first have all of them. */
  deleteMember(): Promise<void> {
    return this.inTurn(async () => {
      await syncSeats(this.state.me?.name ?? "");
      await fileSync.all();
      if (fileSync.state.unfetched) {
        throw new Error("Your scenarios could not all be fetched to this browser, so nothing was deleted. Try again.");
      }
      remember(DELETING, "yes");
      await postAsMember("/me/delete");
      this.depart();
      await fileSync.release(false);
    });
  }

  private async refresh(): Promise<void> {
    let token: string | undefined;
    try {
      token = await findDevice();
      const [me] = token ? await Promise.all([getAsMember<Me>("/me"), visitDaily()]) : [];
      forget(DELETING);
      if (me) {
        remember(LAST_MEMBER, me.id);
      }
      this.update({ loaded: true, me, seats: me ? await syncSeats(me.name) : [], complaint: undefined });
    } catch (error) {
      // Another tab may have signed in afresh meanwhile.
      if (isSignedOut(error) && token === deviceToken()) {
        this.update({ revoked: recall(DELETING) === undefined });
        this.depart();
      } else {
        this.update({ complaint: messageOf(error) });
      }
    }
  }

  private arrive({ token, ...me }: Me): void {
    setDeviceToken(token);
    forget(NONCE);
    forget(VISITED);
    remember("name", me.name);
    this.update({ loaded: true, me, revoked: false });
  }

  private depart(): void {
    releaseSeats(recall(DELETING) !== undefined);
    setDeviceToken();
    forget(DELETING);
    this.update({ loaded: true, me: undefined, seats: [], complaint: undefined });
  }
}

export const membership = new Membership();
