// Prints the module "kohu-validators", which Ajv compiles from the schemas. The page's security policy would
// forbid compiling it there. Usage: node - SCHEMAS_FOLDER
import { readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import standaloneCode from "ajv/dist/standalone";

// A later release may have added members and words, so only types and required members are checked.
const UNCHECKED = "additionalItems const enum maxItems maxLength maximum minLength minimum not pattern".split(" ");

function loosened(this: { items?: unknown }, key: string, value: unknown): unknown {
  const limitsList = key === "minItems" && !Array.isArray(this.items);
  if (limitsList || (key === "additionalProperties" && value === false)) {
    return undefined;
  }
  return key === "type" && value === "integer" ? "number" : value;
}

const ajv = new Ajv({ code: { source: true, esm: true }, strict: false, inlineRefs: false, messages: false });
for (const name of ["campaign", "messages", "record", "view"]) {
  ajv.addSchema(JSON.parse(readFileSync(join(process.argv[2] ?? "", `${name}.schema.json`), "utf8"), loosened));
}
for (const keyword of UNCHECKED) {
  ajv.removeKeyword(keyword);
}

// The rest of a record is the audit's business.
const played = ["format", "frames", "sent_at"];
ajv.addSchema({
  $id: "replayable",
  type: "object",
  required: played,
  properties: Object.fromEntries(
    played.map((key) => [key, { $ref: `record.schema.json#/definitions/GameRecord/properties/${key}` }]),
  ),
});

console.log(
  standaloneCode(ajv, {
    validateRecord: "replayable",
    validateTruth: "record.schema.json#/definitions/Truth",
    validateView: "view.schema.json#/definitions/View",
  }),
);
