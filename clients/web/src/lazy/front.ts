import "./table";

export { FrontPage } from "../front/front-page";
