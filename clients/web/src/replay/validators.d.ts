// clients/web/validators/build.ts writes it.
declare module "kohu-validators" {
  type Validator = import("ajv").ValidateFunction;
  export const validateRecord: Validator;
  export const validateTruth: Validator;
  export const validateView: Validator;
}
