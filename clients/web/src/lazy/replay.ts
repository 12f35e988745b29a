import "./table";

export { GameReplay, RecordReplay } from "../replay/replay-page";
