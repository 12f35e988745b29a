import "./table";

export { LostSeat } from "../front/lost-seat";
export { MePage } from "../member/me-page";
export { membership } from "../member/membership";
