import "./table";

export { DeskTable } from "../desk/desk-table";
