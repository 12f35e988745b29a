import "./table";

export { CampaignPage } from "../campaign/campaign-page";
