import "./table";

export { EditorPage } from "../editor/editor-page";
