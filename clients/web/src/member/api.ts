// Requests that a member's device makes. A path follows /api/v1.
import { bearing, post, request, Trouble, UNAUTHORISED } from "../api";
import { deviceToken } from "./device";

export function getAsMember<Reply>(path: string): Promise<Reply> {
  return request(path, bearing(deviceToken()));
}

export function postAsMember<Reply>(path: string, body: object = {}): Promise<Reply> {
  return post(path, body, deviceToken());
}

export function isSignedOut(error: unknown): boolean {
  return error instanceof Trouble && error.status === UNAUTHORISED;
}

/** Makes a function wait for its earlier calls, whether they succeed or not. */
export function oneAtATime<Input extends unknown[]>(
  work: (...input: Input) => Promise<void>,
): (...input: Input) => Promise<void> {
  let last = Promise.resolve();
  return (...input) => {
    const next = (): Promise<void> => work(...input);
    last = last.then(next, next);
    return last;
  };
}
