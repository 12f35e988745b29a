import "./table";

export { MailPage } from "../alerts/mail-page";
export { LostSeat } from "../front/lost-seat";
export { MePage } from "../member/me-page";
export { membership } from "../member/membership";
