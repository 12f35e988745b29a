import "./table";

export { ListingPanel } from "../club/listing-panel";
