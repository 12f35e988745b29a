import "./table";

export { RealTablePage } from "../real-table/real-table-page";
