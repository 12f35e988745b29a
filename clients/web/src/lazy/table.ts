import "../main";

export { GamePage } from "../game/game-page";
export { drawAhead } from "../map/terrain/terrain";
