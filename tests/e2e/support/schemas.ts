// Checks real traffic against protocol/schemas.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import { ROOT } from "./programs";

const FOLDER = join(ROOT, "protocol/schemas");
const ajv = new Ajv({ allowUnionTypes: true, inlineRefs: false, code: { optimize: false } });
for (const name of readdirSync(FOLDER)) {
  ajv.addSchema(JSON.parse(readFileSync(join(FOLDER, name), "utf8")));
}

// Compiling these takes long enough for a server to give up on a ping or a clock, so it is done before any test.
for (const definition of ["messages/ServerMessage", "view/View"]) {
  validatorOf(definition);
}

function validatorOf(definition) {
  const [file, name] = definition.split("/");
  return ajv.getSchema(`${file}.schema.json#/definitions/${name}`);
}

/** Returns the value, or throws unless it fits a definition such as "http/Summary". */
export function conform(definition, value) {
  const validate = validatorOf(definition);
  if (!validate(value)) {
    const shown = JSON.stringify(value).slice(0, 600);
    throw new Error(`Not a ${definition}: ${JSON.stringify(validate.errors)} in ${shown}`);
  }
  return value;
}
