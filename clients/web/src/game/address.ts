const GAME_PATH = /^\/g\/([\w-]+)(\/replay)?\/?$/;

/** The game whose table or replay has that path. */
export function gameAt(path: string): { game?: string; replayed: boolean } {
  const [, game, replay] = GAME_PATH.exec(path) ?? [];
  return { game, replayed: replay !== undefined };
}

export function gameHere(): string | undefined {
  return gameAt(location.pathname).game;
}
