import "../main";

export { expectTable } from "../game/bare-table";
export { GamePage } from "../game/game-page";
