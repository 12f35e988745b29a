import "./table";

export { ClubPage } from "../club/club-page";
