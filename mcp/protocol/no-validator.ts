/**
 * In the server's bundle, this takes the place of the SDK's class of the same name, and so of Ajv, which is slow to
 * load. The SDK's server validates only a client's answers to a form, and we send none.
 */
export class AjvJsonSchemaValidator {
  getValidator(): never {
    throw new Error('this server sends no forms');
  }
}
