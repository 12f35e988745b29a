// Opens a game's WebSocket. Its handshake takes round trips, which can be spent while a seat is being claimed.

let early: WebSocket | undefined;

function addressOf(game: string): string {
  return `${location.protocol === "https:" ? "wss:" : "ws:"}//${location.host}/api/v1/games/${game}/ws`;
}

/** It may be open already. */
export function takeSocket(game: string): WebSocket {
  const socket = early;
  early = undefined;
  const usable = socket?.url === addressOf(game) && socket.readyState <= WebSocket.OPEN;
  return usable ? socket : new WebSocket(addressOf(game));
}

/** The server closes one that is never taken, since it hears no hello. */
export function openSocketEarly(game: string): void {
  early = takeSocket(game);
}
