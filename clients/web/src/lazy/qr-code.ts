import "./table";

export { QrCode } from "../parts/qr-code";
